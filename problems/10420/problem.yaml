version: 1
title: List of Conquests
kind: text
judge: uva
limits: {time: 3s}  # ours
reference: reference.cpp
generator: generate.cpp

input:
  filter: filter.cpp
  lines:
    - n
    # Distinct rows are ours: the statement does not say whether a woman listed twice counts twice.
    - {repeat: n, line: "country name[1..37]", distinct: true}
  vars:
    n: 1..1999  # the least is ours
    country: {chars: A-Za-z, length: 1..73}  # letters alone are ours
    name: {chars: "!-~", length: 1..73}

tests:
  - {name: one-line, input: "1\nPeru Rosa Quispe"}
  - {name: short-and-long-names, input: "4\nMali Awa\nChile Ana Maria de la Luz\nMali Fanta\nChile Ines Soto"}
  - {name: country-starts-another, input: "4\nNigeria Ada Obi\nNiger Zara Issa\nNigeria Ngozi Eze\nNiger Aicha Ali"}
  - {name: country-as-a-name, input: "3\nWales Georgia Jones\nGeorgia Nino Beridze\nIndia Georgia Jones"}
  - {generate: 20}

prejudge_library(testgen
  SOURCES domain.cpp expression.cpp expression_parse.cpp format.cpp format_read.cpp generate.cpp groups.cpp
          input.cpp plan.cpp shapes.cpp sources.cpp spec_values.cpp stress_inputs.cpp structure.cpp validate.cpp
          shrink/fresh.cpp shrink/lowerings.cpp shrink/removals.cpp shrink/shrinker.cpp shrink/table.cpp
  USES prejudge_common)
prejudge_command(testgen main.cpp)

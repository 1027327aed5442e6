prejudge_library(expression
  SOURCES expression/decimal.cpp expression/expression.cpp expression/operation.cpp expression/parse.cpp
  USES prejudge_common)

prejudge_library(format
  SOURCES format/blank_lines.cpp format/case.cpp format/case_sizes.cpp format/format.cpp format/read.cpp
          format/read_conditions.cpp format/read_framing.cpp format/read_line.cpp format/read_variable.cpp
          format/restriction.cpp format/row_limits.cpp format/scope.cpp format/size_plans.cpp format/solve.cpp
          format/spec_values.cpp format/spelling.cpp format/summary.cpp
  USES prejudge_expression)

prejudge_library(text
  SOURCES text/breach.cpp text/case_parser.cpp text/check_graph.cpp text/check_series.cpp text/input.cpp
          text/legality.cpp text/printer.cpp text/series.cpp text/validate.cpp text/walk_rows.cpp text/walker.cpp
          text/words.cpp
  USES prejudge_format)

prejudge_library(generate
  SOURCES generate/draw_numbers.cpp generate/draw_strings.cpp generate/drawer.cpp generate/edge_plan.cpp
          generate/extremes.cpp generate/generator.cpp generate/graphs.cpp generate/hard_numbers.cpp
          generate/pairwise.cpp generate/related_values.cpp generate/shapes.cpp generate/sources.cpp generate/style.cpp
          generate/totals.cpp
  USES prejudge_text)

prejudge_library(enumerate
  SOURCES enumerate/domain.cpp enumerate/space.cpp
  USES prejudge_generate)

prejudge_library(shrink
  SOURCES shrink/case_tree.cpp shrink/cut.cpp shrink/flat_lowerings.cpp shrink/fresh.cpp shrink/ladder.cpp
          shrink/lowerings.cpp shrink/neighbours.cpp shrink/removals.cpp shrink/repair.cpp shrink/shrinker.cpp
          shrink/text_shrinker.cpp
  USES prejudge_enumerate)

prejudge_library(infer COLD
  SOURCES infer/bounds.cpp infer/conditions.cpp infer/document.cpp infer/doubts.cpp infer/graphs.cpp infer/guess.cpp
          infer/layout.cpp infer/model.cpp infer/names.cpp infer/orders.cpp infer/proposals.cpp infer/reading.cpp
          infer/search.cpp infer/types.cpp infer/unsupported_rules.cpp infer/write_spec.cpp
  USES prejudge_generate)

prejudge_library(suite
  SOURCES suite/default_suite.cpp suite/groups.cpp suite/one_input.cpp suite/plan.cpp suite/sources.cpp
          suite/stress_inputs.cpp
  USES prejudge_shrink)

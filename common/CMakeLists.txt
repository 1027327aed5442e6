if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_target yaml-cpp::yaml-cpp)
else()
  set(yaml_target yaml-cpp)
endif()

prejudge_library(common
  SOURCES cancel.cpp caveats.cpp content.cpp escape.cpp fd.cpp files.cpp hash.cpp own_command.cpp parallel.cpp
          pattern.cpp text.cpp units.cpp yaml.cpp yaml_parse.cpp
  USES Boost::headers fmt::fmt Threads::Threads XxHash::XxHash ${yaml_target})

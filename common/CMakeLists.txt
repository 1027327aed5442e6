if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_target yaml-cpp::yaml-cpp)
else()
  set(yaml_target yaml-cpp)
endif()

prejudge_library(common
  SOURCES archive.cpp cancel.cpp caveats.cpp content.cpp escape.cpp fd.cpp files.cpp hash.cpp own_command.cpp
          parallel.cpp pattern.cpp temporary.cpp text.cpp unicode.cpp units.cpp yaml.cpp yaml_parse.cpp
  USES Boost::headers fmt::fmt imported::utf8proc imported::xxhash LibArchive::LibArchive Threads::Threads
       ${yaml_target})

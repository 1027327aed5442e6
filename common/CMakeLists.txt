if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_target yaml-cpp::yaml-cpp)
else()
  set(yaml_target yaml-cpp)
endif()

prejudge_library(common
  SOURCES archive.cpp cancel.cpp caveats.cpp content.cpp escape.cpp fd.cpp files.cpp hash.cpp ledger.cpp own_command.cpp
          parallel.cpp pattern.cpp temporary.cpp text.cpp unicode.cpp unique_names.cpp units.cpp yaml.cpp yaml_parse.cpp
  USES Boost::headers fmt::fmt imported::utf8proc imported::xxhash Threads::Threads ${CMAKE_DL_LIBS}
       ${yaml_target})

add_library(archives MODULE archive_module.cpp)
target_link_libraries(archives PRIVATE LibArchive::LibArchive)
set_target_properties(archives PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/prejudge)
install(TARGETS archives DESTINATION libexec/prejudge)

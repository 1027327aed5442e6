if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_target yaml-cpp::yaml-cpp)
else()
  set(yaml_target yaml-cpp)
endif()

prejudge_library(common USES Boost::headers fmt::fmt imported::utf8proc imported::xxhash Threads::Threads imported::archive
       ${yaml_target})

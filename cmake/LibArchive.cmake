# Declares imported::archive. The shared libarchive loads libxml2 and ICU, which would add 3 ms to the start of every
# command. So where the system has the static one, only what reads zip and tar files and writes zips is linked.
prejudge_import(archive archive.h)

set(static_archive)
foreach(name libarchive.a libz.a libbz2.a liblzma.a libzstd.a nettle)
  find_library(${name}_FOR_ARCHIVES ${name})
  list(APPEND static_archive ${${name}_FOR_ARCHIVES})
endforeach()
if(NOT static_archive MATCHES NOTFOUND)
  list(POP_FRONT static_archive library)
  set_target_properties(imported::archive PROPERTIES IMPORTED_LOCATION ${library}
                                                     INTERFACE_LINK_LIBRARIES "${static_archive}")
  # The writer of zips shares an object with a table of every writer, of which one needs libxml2.
  set_property(TARGET imported::archive PROPERTY INTERFACE_LINK_OPTIONS LINKER:--gc-sections)
endif()

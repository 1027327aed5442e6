# The build tree has the same layout as an installation: bin/, libexec/prejudge/ and share/prejudge/.
# The programs find the other two from their own path, so an installation can be moved.

set(data ${PROJECT_BINARY_DIR}/share/prejudge)
file(MAKE_DIRECTORY ${data})
foreach(file toolchain/languages.yaml toolchain/check_python.py toolchain/python_paths.py toolchain/warm_python.py
             toolchain/WarmJava.java toolchain/WarmClasses.java toolchain/WarmJavac.java
             search/cover_python.py search/python_probes.py fix/mutant_python.py fix/MutantRuntime.java)
  configure_file(grader/${file} ${data}/ COPYONLY)
  install(FILES grader/${file} DESTINATION share/prejudge)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/problems ${data}/problems SYMBOLIC)
install(DIRECTORY problems DESTINATION share/prejudge PATTERN *.fail.in EXCLUDE)
install(DIRECTORY docs DESTINATION share/doc/prejudge)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION share/doc/prejudge)
install(FILES LICENSE DESTINATION share/doc/prejudge RENAME copyright)

# prejudge_prints(DESTINATION FILE WORDS...) installs what `prejudge WORDS...` prints.
function(prejudge_prints destination file)
  set(output ${PROJECT_BINARY_DIR}/${destination}/${file})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${destination})
  add_custom_command(OUTPUT ${output} COMMAND prejudge ${ARGN} > ${output} DEPENDS prejudge VERBATIM)
  install(FILES ${output} DESTINATION ${destination})
  set(printed ${printed} ${output} PARENT_SCOPE)
endfunction()

foreach(program prejudge grader testgen reference)
  prejudge_prints(share/man/man1 ${program}.1 man ${program})
  prejudge_prints(share/bash-completion/completions ${program} completion bash)
  prejudge_prints(share/fish/vendor_completions.d ${program}.fish completion fish)
endforeach()
prejudge_prints(share/zsh/vendor-completions _prejudge completion zsh)
add_custom_target(manual ALL DEPENDS ${printed})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The prejudge authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Judges a programming contest solution in a sandbox, and reports the verdict,\nthe smallest failing input and the cause.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, poppler-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, fp-compiler, pypy3, rustc, golang-go, kotlin, nodejs")
include(CPack)

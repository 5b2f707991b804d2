# Writes OUTPUT, a C++ file that holds every program below FOLDER. Bytes are escaped, so any text is safe.

file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*.bas)
set(entries "")
foreach(path IN LISTS paths)
    file(READ ${FOLDER}/${path} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    get_filename_component(group ${path} DIRECTORY)
    get_filename_component(name ${path} NAME_WLE)
    string(APPEND entries "        {\"${group}\", \"${name}\", \"${bytes}\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"interpreter/cli/examples.hpp\"

std::vector<pano::Example> pano::embedded_examples() {
    return {
${entries}    };
}
")

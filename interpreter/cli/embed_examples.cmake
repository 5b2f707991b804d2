# Writes OUTPUT, a C++ file that holds the programs listed in PATHS. Bytes are escaped, so any text is safe.

set(entries "")
foreach(path IN LISTS PATHS)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    get_filename_component(folder ${path} DIRECTORY)
    get_filename_component(group ${folder} NAME)
    get_filename_component(name ${path} NAME_WLE)
    string(APPEND entries "        {\"${group}\", \"${name}\", \"${bytes}\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"interpreter/cli/examples.hpp\"

std::vector<pano::Example> pano::embedded_examples() {
    return {
${entries}    };
}
")

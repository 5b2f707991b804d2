// The object that holds a file dialog's settings. Nothing shows until `file_name$` asks for a file.
#pragma once

#include "runtime/files/files.hpp"
#include "runtime/widgets/widget.hpp"

namespace pano {

struct FileFilter {
    Text label;
    /// With `*` and `?`, and `;` between two.
    Text patterns;

    bool accepts(TextView name) const;
};

/// Reads "label|patterns|label|patterns...".
std::vector<FileFilter> parse_filters(TextView text);

/// As a program gets it.
Text full_path(const FilePath& path);

struct FileRequest {
    bool is_for_saving = false;
    bool has_preview = false;
    Text filter;
    Text folder;
    Text name;
    /// Where the user last chose a file.
    Text last_folder;

    /// The first that exists of `folder`, `last_folder` and the current one.
    FilePath first_folder(const Files& files) const;
};

class FileDialog final : public Object {
public:
    static constexpr const Phrase& wanted = messages::a_file_dialog;

    FileDialog(Desktop& desktop, FileRequest first_request);

    FileRequest request;
};

} // namespace pano

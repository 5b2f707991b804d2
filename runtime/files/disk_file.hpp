// An open file of the operating system. With disk.cpp, this is all that would change on Windows.
#pragma once

#include "runtime/files/disk.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace pano {

/// Nothing is buffered: what `write` has accepted survives any end of the process.
class DiskFile {
public:
    enum class Mode : std::uint8_t {
        read,   ///< It must exist.
        update, ///< Likewise, and it may be written.
        create, ///< It starts empty.
        append, ///< It is made if it is missing, and `write` adds to its end.
    };

    DiskFile(FilePath path, Mode mode);
    DiskFile(const DiskFile&) = delete;
    DiskFile& operator=(const DiskFile&) = delete;
    ~DiskFile();

    const FilePath& path() const { return path_; }
    std::uint64_t size() const;
    void resize(std::uint64_t size);

    /// Fewer bytes only at the end of the file.
    std::string read_at(std::uint64_t position, std::size_t count) const;
    /// Up to the end, which a pipe does not tell in advance.
    std::string read_rest(std::size_t limit);

    void write(std::string_view bytes);
    void write_at(std::uint64_t position, std::string_view bytes);
    /// Replaces the content by a longer one, in place. If there is no room, the content stays as it was.
    void expand_to(std::string_view bytes);

private:
    FilePath path_;
    int descriptor_;
};

} // namespace pano

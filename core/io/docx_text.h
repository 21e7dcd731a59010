#pragma once

#include "core/io/zip_archive.h"

namespace catscope {

struct DocxText {
    std::string body;           ///< One line per paragraph, with tracked changes accepted.
    bool hasUnreadText = false; ///< Whether a header, footer, footnote, comment or embedded file has further text.
};

bool isDocxArchive(const ZipArchive &archive);
DocxText readDocxText(const ZipArchive &archive);

} // namespace catscope

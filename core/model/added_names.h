#pragma once

#include "core/model/model.h"

namespace catscope {

struct AddedName {
    QString name; ///< As stored, with spaces in place of the separator.
    /// Empty for a word that is protected from spelling correction, and for a name that was unlinked again, which a
    /// saved pack still holds as a name prefix.
    QString cui;

    bool operator==(const AddedName &) const = default;
};

/// Returns the pairs of name and concept that `model` has and its pack lacks, sorted by name. A name that was learned
/// from a marked span is document text, so the user must see this list before saving.
std::vector<AddedName> listAddedNames(const Model &model);

} // namespace catscope

#pragma once

#include "core/io/read_options.h"
#include "core/medication/cohort.h"
#include "core/model/model.h"

namespace catscope::medication {

/// Returns "auto", "icd9", "atc", "model" and "none". Any other hierarchy source is the path of a table of codes and
/// their parents.
const QStringList &getBuiltInHierarchyNames();

/// Sets the hierarchy edges of the cohort's codes of `kind`, and adds a warning for codes that are not in the
/// hierarchy. `model` may be null.
void addHierarchy(Cohort &cohort, CodeKind kind, const QString &hierarchySource, const Model *model,
                  const ReadOptions &options);

/// Returns the category, block and root, or an empty list if `code` is not an ICD-9-CM diagnosis. The dot is optional.
QStringList getIcd9Ancestors(const QString &code);
/// Returns the proper prefixes of 5, 4, 3 and 1 characters and the root, or an empty list if `code` is not an ATC code.
QStringList getAtcAncestors(const QString &code);

/// Throws if the number of edges, or of one code's ancestors, exceeds its limit.
neural::CodeGraph buildCodeGraph(const CodeList &codeList);

} // namespace catscope::medication

#pragma once

#include "core/terminology/records.h"
#include "core/terminology/terminology.h"

namespace catscope {

/// Selects the UMLS or SNOMED CT rows to import.
struct ReleaseFilter {
    QString language = "en"; ///< A code of two or three letters.
    QStringList sources;     ///< UMLS source abbreviations, in order of precedence; empty accepts all.

    bool acceptsLanguage(std::string_view code) const;
};

/// Returns true for an OBO, RRF or RF2 file, and for a table that has columns of concept ids and names but none of
/// document text. Returns false if the file cannot be read.
bool isTerminologyFile(const QString &path);
/// Reads files and release directories in any format listed in docs/new-model.md. Errors name the file.
void readTerminology(const QStringList &paths, const ReleaseFilter &filter, const ReadOptions &options,
                     Terminology &terminology, const Progress &progress = {});
/// Reads is-a links from a table with the columns cui and parent. `normalizeId` is applied to each id.
void readParents(const QString &path, Hierarchy::Builder &hierarchyBuilder,
                 const std::function<std::string(std::string_view)> &normalizeId, const Progress &progress = {},
                 const ReadOptions &options = {});
/// Adds the is-a links in such a table to the model's hierarchy, and returns a summary.
QString loadHierarchy(ModelEditor &editor, const QString &path, const Progress &progress = {},
                      const ReadOptions &options = {});

// One reader per format. The errors of those that read a single file do not include its path.
void readConceptTable(const QString &path, const ReadOptions &options, Terminology &terminology,
                      const Progress &progress);
void readParentTable(const QString &path, const ReadOptions &options, Terminology &terminology,
                     const Progress &progress);
bool isConceptTable(const QString &path);
bool isParentTable(const QString &path, const ReadOptions &options);
void readObo(const QString &path, const ReadOptions &options, Terminology &terminology, const Progress &progress);
void readRrf(const QStringList &paths, const ReleaseFilter &filter, const ReadOptions &options,
             Terminology &terminology, const Progress &progress);
void readRf2(const QStringList &paths, const ReleaseFilter &filter, const ReadOptions &options,
             Terminology &terminology, const Progress &progress);

} // namespace catscope

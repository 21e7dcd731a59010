#pragma once

#include "core/corpus/document_options.h"

namespace catscope {

/// The standard headings of the column with a document's id, in order of preference.
QStringList getDefaultNameColumnAliases();
QStringList getDefaultPatientColumnAliases();
QStringList getTextColumnAliases(const DocumentOptions &options);
/// The headings by which the header row of a table is recognized. The first is that of the text.
QStringList getDocumentHeaderNames(const DocumentOptions &options);

/// The index of each column that has a role in a table of documents, or -1.
struct DocumentColumns {
    static DocumentColumns find(const QStringList &headings, const DocumentOptions &options);

    int text = -1;
    int name = -1;
    int patient = -1;
    int date = -1;
    bool nameMayBePersonal = false;    ///< The name column was detected, and has the ambiguous heading "name".
    bool patientMayBePersonal = false; ///< Likewise for the heading "patient".
    bool isDateExplicit = false;
    bool hasPatientHeading = false;
    QStringList personalHeadings{};           ///< The columns with names or contact details, which are not kept.
    QList<std::pair<QString, int>> further{}; ///< The key in Document::columns, and the column index.
    /// The heading and the command-line option of each requested column that the table lacks.
    QList<std::pair<QString, QString>> missing{};
};

/// Whether `value` has the form of a person's name, such as "Jane Doe" or "DOE, J.". If `isPatientTable`, a single
/// word counts too.
bool looksLikePersonName(const QString &value, bool isPatientTable);

} // namespace catscope

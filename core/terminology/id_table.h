#pragma once

#include "core/base/progress.h"
#include "core/io/table_reader.h"
#include "core/model/concept_id_resolver.h"
#include "core/terminology/row_counter.h"

namespace catscope {

/// A table whose cells hold ids. It restores ids that a spreadsheet or a data frame wrote as numbers, and rejects those
/// that lost information. Errors do not include the path.
class IdTable {
public:
    /// Ids are resolved against `model`, which must outlive the table.
    IdTable(const QString &path, const QStringList &knownColumnNames, const Model &model, const ReadOptions &options);

    const TableReader &getReader() const { return m_reader; }
    /// Reads "NA" as text instead of as a missing value. MedCAT's tutorial has a type with that id.
    void acceptNaAsText() { m_acceptsNa = true; }
    /// Calls `visitor` once per row; the getters below refer to that row. A row for which a getter finds an invalid id
    /// is reported and abandoned, so read all ids before changing any state.
    void forEachRow(const std::function<void()> &visitor, const Progress &progress);

    /// Returns the trimmed cell; empty if `column` is -1 or pandas, and therefore MedCAT, treats the value as missing.
    std::string_view getText(int column) const;
    /// Returns the model's CUI if the id resolves to one, otherwise the plain id; empty for an empty cell.
    std::string getConceptId(int column);
    std::vector<std::string> getConceptIds(int column);
    std::vector<std::string> getTypeIds(int column);
    /// Codes of other systems are not reformatted, because 428.0 and 428 are different codes.
    std::vector<std::string> getCodes(int column) const;

    /// Counts the current row in the report. `value` is shown with its location.
    void countRow(RowCounter::Reason reason, std::string_view value = {});
    ImportLocation getLocation(std::string_view value = {}) const;
    qint64 getRowNumber() const { return m_row ? m_row->number : 0; }

private:
    struct InvalidIdError : Error {
        InvalidIdError(const QString &cause, std::string_view cellText) : Error(cause), value(cellText) {}
        std::string value;
    };

    static void validateCell(std::string_view text);
    std::string restoreNumber(std::string_view id);
    std::string resolveConceptId(std::string_view id);

    ReadOptions m_options;
    TableReader m_reader;
    const Model &m_model;
    ConceptIdResolver m_resolver;
    std::optional<Row> m_row;
    RowCounter m_counter;
    bool m_acceptsNa = false;
    bool m_hasFloatIds = false;
    /// The first id such as 250.0, which is a float if the other ids are, and otherwise a code.
    std::optional<ImportLocation> m_shortFloatLocation;
};

/// Splits `cell` at `|`, trims the items and omits empty ones.
std::vector<std::string_view> splitListCell(std::string_view cell);

} // namespace catscope

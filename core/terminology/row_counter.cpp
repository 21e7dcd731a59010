#include "core/terminology/row_counter.h"

#include <utility>

namespace catscope {

void RowCounter::addRow(Reason reason, const LocationProvider &getLocation)
{
    if (Entry &entry = m_entries.at(reason); entry.count++ == 0)
        entry.firstLocation = getLocation();
}

void RowCounter::flush(ImportReport &report)
{
    const std::array<QString, ReasonCount> causes{
        Tr::tr("no id"),
        Tr::tr("no name, or one such as “NA” that stands for a missing value"),
        Tr::tr("a name with too few letters from a to z"),
        Tr::tr("an obsolete term"),
        Tr::tr("an is_a link that holds only under a condition"),
        Tr::tr("another language"),
        Tr::tr("another source"),
        Tr::tr("suppressed in UMLS"),
        Tr::tr("inactive, or replaced by a later row"),
        Tr::tr("a word without a vector"),
        Tr::tr("a word that is listed twice, or again in another letter case"),
        Tr::tr("a word that contains spaces"),
        Tr::tr("a word that is not valid UTF-8"),
        Tr::tr("a concept that is not in the model"),
        Tr::tr("no type"),
        Tr::tr("no code"),
        Tr::tr("another reference set"),
        Tr::tr("the model’s tokenizer drops a letter or a sign such as “+” from the name, so it is truncated and may "
               "merge with another name"),
        Tr::tr("an id with a prefix or a number format was read as the plain id")};
    for (std::size_t reason = 0; reason < ReasonCount; ++reason) {
        const Entry entry = std::exchange(m_entries.at(reason), {});
        if (reason < TruncatedName)
            report.addSkipped(ImportUnit::Row, causes.at(reason), entry.firstLocation, entry.count);
        else
            report.addNotice(reason == TruncatedName ? ImportUnit::Name : ImportUnit::Row, causes.at(reason),
                             entry.firstLocation, entry.count);
    }
}

} // namespace catscope

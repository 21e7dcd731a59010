#include "core/pack/snomed_types.h"

#include <QCryptographicHash>

#include <map>
#include <ranges>

namespace catscope {
namespace {

constexpr std::string_view snomedSemanticTags =
    "OWL metadata concept|SNOMED RT+CTV3|administration method|assessment scale|attribute|basic dose form|"
    "body structure|calculation|cell|cell structure|clinical drug|core metadata concept|disorder|disposition|"
    "dose form|environment|environment / location|ethnic group|event|finding|foundation metadata concept|"
    "geographic location|inactive concept|intended site|life style|link assertion|linkage concept|medicinal product|"
    "medicinal product form|metadata|morphologic abnormality|namespace concept|navigational concept|"
    "observable entity|occupation|organism|packaged clinical drug|person|physical force|physical object|procedure|"
    "product|product name|qualifier value|racial group|real clinical drug|record artifact|regime/therapy|"
    "release characteristic|religion/philosophy|role|situation|social concept|special concept|specimen|"
    "staging scale|state of matter|substance|supplier|transformation|tumor staging|unit of presentation|"
    "virtual clinical drug";

} // namespace

std::string computeSnomedTypeId(std::string_view semanticTag)
{
    std::uint64_t remainder = 0;
    for (const char byte : QCryptographicHash::hash(QByteArrayView(semanticTag.data(), qsizetype(semanticTag.size())),
                                                    QCryptographicHash::Sha256))
        remainder = (remainder * 256 + std::uint8_t(byte)) % 100000000;
    return std::to_string(remainder);
}

std::string_view findSnomedSemanticTag(std::string_view typeId)
{
    static const auto tagsById = [] {
        // The id 72706784 occurs in MedCAT's public packs, but is not the hash of its tag.
        std::map<std::string, std::string_view, std::less<>> tags{{"72706784", "product"}};
        for (const auto part : std::views::split(snomedSemanticTags, '|')) {
            const std::string_view tag(part.begin(), part.end());
            tags.emplace(computeSnomedTypeId(tag), tag);
        }
        return tags;
    }();
    const auto entry = tagsById.find(typeId);
    return entry == tagsById.end() ? std::string_view() : entry->second;
}

} // namespace catscope

#include "core/model/concept_id_resolver.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <set>

namespace catscope {
namespace {

/// Maps the names of one terminology to a single uppercase name.
QString normalizeIdPrefix(const QString &prefix)
{
    static const QHash<QString, QString> aliases{{"MSH", "MESH"},        {"HPO", "HP"},
                                                 {"SNOMED", "SNOMEDCT"}, {"SNOMEDCT_US", "SNOMEDCT"},
                                                 {"SCTID", "SNOMEDCT"},  {"UMLS_CUI", "UMLS"}};
    return aliases.value(prefix.toUpper(), prefix.toUpper());
}

/// Returns the prefix, which may be empty, and the local ID.
std::pair<QString, QString> splitIdPrefix(QString id)
{
    if (id.contains("://"))
        id = id.section('/', -1, -1, QString::SectionSkipEmpty).section('#', -1);
    if (id.contains(':'))
        return {id.section(':', -2, -2).trimmed(), id.section(':', -1).trimmed()};
    // "S-" marks SNOMED CT in early MedCAT models; OBO URLs have "_" in place of ":".
    static const QRegularExpression pattern(R"(^(?|(S)-(\d{6,})|([A-Za-z]+)_([A-Za-z]?\d+))$)");
    const QRegularExpressionMatch match = pattern.match(id);
    return match.hasMatch() ? std::pair(match.captured(1), match.captured(2)) : std::pair(QString(), id);
}

} // namespace

bool isNoConceptId(QStringView id)
{
    static constexpr auto placeholders =
        std::to_array<QStringView>({u"", u"-", u"--", u"-1", u"-1.0", u"?", u"NA", u"N/A", u"#N/A", u"NaN", u"NIL",
                                    u"None", u"null", u"CUI-less", u"CUILESS"});
    const QStringView localId = id.sliced(id.lastIndexOf(u':') + 1).trimmed();
    return std::ranges::any_of(
        placeholders, [&](QStringView placeholder) { return localId.compare(placeholder, Qt::CaseInsensitive) == 0; });
}

QStringList splitCompositeId(const QString &id)
{
    QStringList parts;
    qsizetype start = 0;
    for (qsizetype end = 0; end <= id.size(); ++end) {
        const bool isExponentSign = end >= 3 && end < id.size() && id[end] == '+' && id[end - 1].toUpper() == 'E' &&
                                    id[end - 2].isDigit() && start + 1 < end && id[start + 1] == '.';
        if (end < id.size() && (isExponentSign || !QStringView(u"|+;,").contains(id[end])))
            continue;
        if (const QString part = id.sliced(start, end - start).trimmed(); !part.isEmpty())
            parts.append(part);
        start = end + 1;
    }
    return parts;
}

const ConceptIdResolver::CuiSyntax &ConceptIdResolver::getCuiSyntax() const
{
    if (m_cuiSyntax)
        return *m_cuiSyntax;
    constexpr std::size_t maxPrefixCount = 256;
    CuiSyntax syntax;
    std::set<std::string_view> prefixes;
    for (ConceptId id = 0; id < m_model.getConceptIdLimit(); ++id) {
        if (m_model.isTypeEntry(id))
            continue;
        const std::string_view cui = m_model.getCui(id);
        syntax.hasDecimalPoint |= cui.contains('.');
        if (cui.contains(':') && prefixes.size() < maxPrefixCount)
            prefixes.insert(cui.substr(0, cui.rfind(':')));
    }
    std::ranges::transform(prefixes, std::back_inserter(syntax.prefixes), toQString);
    return m_cuiSyntax.emplace(std::move(syntax));
}

std::optional<QString> ConceptIdResolver::normalizeFloat(const QString &localId) const
{
    static const QRegularExpression pattern(
        R"(^(?:(?<integer>\d+)\.0+|(?<float>[1-9](?:\.\d+)?[eE]\+?\d{1,2}|\d+\.\d{10,}))$)");
    const QRegularExpressionMatch match = pattern.match(localId);
    if (const QString integer = match.captured("integer"); !integer.isEmpty()) {
        // In ICD-9, 250.0 and 250 are different codes.
        constexpr qsizetype maxIcdCategoryLength = 3;
        return integer.size() <= maxIcdCategoryLength && getCuiSyntax().hasDecimalPoint ? std::nullopt
                                                                                        : std::optional(integer);
    }
    constexpr double maxExactInteger = 9007199254740992.0; // Above 2^53, a float has lost digits of the ID.
    if (!match.hasMatch() || localId.toDouble() >= maxExactInteger)
        return std::nullopt;
    return QString::number(localId.toDouble(), 'f', QLocale::FloatingPointShortest);
}

ConceptId ConceptIdResolver::findWithModelPrefix(const QString &prefix, const QString &localId) const
{
    // Short integers are the IDs of many terminologies, so they do not identify a concept without their prefix.
    static const QRegularExpression shortIntegerPattern(R"(^[1-9]\d{0,4}$)");
    if (prefix.isEmpty() && localId.contains(shortIntegerPattern))
        return noId;
    ConceptId foundId = noId;
    for (const QString &modelPrefix : getCuiSyntax().prefixes) {
        if (!prefix.isEmpty() && normalizeIdPrefix(prefix) != normalizeIdPrefix(modelPrefix))
            continue;
        ConceptId id = m_model.findConcept(modelPrefix + ':' + localId);
        if (id == noId)
            id = m_model.findConcept(modelPrefix + ':' + localId.toUpper());
        if (id != noId && std::exchange(foundId, id) != noId)
            return noId; // Ambiguous.
    }
    return foundId;
}

ConceptId ConceptIdResolver::findLocalId(const QString &prefix, const QString &localId) const
{
    const ConceptId prefixedId = prefix.isEmpty() ? ConceptId(noId) : findWithModelPrefix(prefix, localId);
    if (prefixedId != noId)
        return prefixedId;
    for (const QString &spelling : {localId, localId.toUpper(), localId.toLower()}) {
        if (const ConceptId id = m_model.findConcept(spelling); id != noId)
            return id;
    }
    return prefix.isEmpty() ? findWithModelPrefix(prefix, localId) : ConceptId(noId);
}

ConceptId ConceptIdResolver::findConcept(const QString &id) const
{
    if (const ConceptId exactId = m_model.findConcept(id); exactId != noId)
        return exactId;
    const QStringList parts = splitCompositeId(id);
    if (parts.size() != 1 || isNoConceptId(parts.first()))
        return noId;
    for (const QString &spelling : {parts.first(), parts.first().toUpper()}) {
        if (const ConceptId spelledId = m_model.findConcept(spelling); spelledId != noId)
            return spelledId;
    }
    const auto [prefix, localId] = splitIdPrefix(parts.first());
    if (const ConceptId foundId = findLocalId(prefix, localId); foundId != noId)
        return foundId;
    const std::optional<QString> number = normalizeFloat(localId);
    return number ? findLocalId(prefix, *number) : ConceptId(noId);
}

QString ConceptIdResolver::resolveId(const QString &id) const
{
    QStringList parts = splitCompositeId(id);
    if (std::ranges::all_of(parts, [](const QString &part) { return isNoConceptId(part); }))
        return noConceptCui;
    if (m_model.findConcept(id) != noId)
        return id;
    for (QString &part : parts) {
        if (const ConceptId conceptId = findConcept(part); conceptId != noId)
            part = toQString(m_model.getCui(conceptId));
        else if (isNoConceptId(part))
            part = noConceptCui;
    }
    return parts.join('|');
}

QStringList ConceptIdResolver::resolveIds(const QStringList &ids) const
{
    QStringList cuis;
    for (const QString &id : ids) {
        if (m_model.findConcept(id) != noId)
            cuis.append(id);
        else
            cuis += splitCompositeId(resolveId(id));
    }
    cuis.removeAll(noConceptCui);
    cuis.removeDuplicates();
    return cuis.isEmpty() ? ids : cuis;
}

} // namespace catscope

#include "core/diagnosis/model_fixes.h"

#include "core/linking/concept_filter.h"
#include "core/linking/token_stream.h"
#include "core/text/unicode.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace catscope {
namespace {

void removeNameFromOtherConcepts(ModelEditor &editor, NameId name, ConceptId keptConcept)
{
    const auto currentCandidates = editor.getWorkingCopy().getCandidates(name);
    for (const Candidate &candidate : std::vector(currentCandidates.begin(), currentCandidates.end())) {
        if (candidate.conceptId != keptConcept)
            editor.removeName(candidate.conceptId, name);
    }
}

class FixProposer {
public:
    FixProposer(const Model &model, const PhraseGroup &group)
        : m_model(model), m_config(model.getConfig()), m_group(group), m_finding(group.findings.front())
    {
    }

    std::vector<ModelFix> proposeFixes()
    {
        switch (m_finding.cause) {
        case ErrorCause::UnknownName:
        case ErrorCause::ConceptNotInModel:
            addNameFix(m_finding.phrase, m_finding.expectedCui);
            addUnlinkingFixes();
            break;
        case ErrorCause::SpellingOrLemma:
        case ErrorCause::SuspectCorrection: addNormalizationFixes(); break;
        case ErrorCause::SpuriousName:
        case ErrorCause::SuspectShortName: addSpuriousNameFixes(); break;
        case ErrorCause::Boundary:
        case ErrorCause::Overlap: addSpanFixes(); break;
        case ErrorCause::CaseOrLengthRule: addRuleFixes(); break;
        case ErrorCause::Filter: addFilterFixes(); break;
        case ErrorCause::Threshold: addThresholdFixes(); break;
        case ErrorCause::GoldNotCandidate:
        case ErrorCause::UntrainedConcept:
        case ErrorCause::WrongCandidate:
        case ErrorCause::TieAtCap:
        case ErrorCause::SuspectTie: addCandidateFixes(); break;
        }
        return std::move(m_fixes);
    }

private:
    const Candidate *findCandidate(NameId name, const QString &cui) const
    {
        const auto candidates = name == noId ? std::span<const Candidate>() : m_model.getCandidates(name);
        const auto candidate = std::ranges::find(candidates, m_model.findConcept(cui), &Candidate::conceptId);
        return candidate == candidates.end() ? nullptr : &*candidate;
    }

    int getNameLength() const { return unicode::countCodePoints(m_model.getName(m_finding.name)); }

    void addSettingFix(const QString &key, const QJsonValue &value)
    {
        if (findLinkSetting(key).read(m_config) != value)
            m_fixes.push_back(createSettingsFix({{key, value}}));
    }

    void addNameFix(const QString &phrase, const QString &cui)
    {
        if (cui.isEmpty() || !isSingleConcept(cui))
            return;
        TokenStream tokens(m_model);
        const std::vector<PreparedName> forms = tokens.prepareNames(phrase.toStdString());
        if (forms.empty() || findCandidate(m_model.findName(forms.front().joinTokens(m_config.separator)), cui))
            return;
        const bool isNewConcept = m_model.findConcept(cui) == noId;
        m_fixes.push_back(
            {(isNewConcept ? Tr::tr("Add the concept %2 with the name “%1”") : Tr::tr("Add the name “%1” to %2"))
                 .arg(phrase, getConceptName(&m_model, cui)),
             Tr::tr("Added a name to %1").arg(cui), [forms, cui](ModelEditor &editor) {
                 const ConceptId id = editor.addConcept(cui.toStdString());
                 for (const PreparedName &form : forms)
                     editor.addName(id, form, NameStatus::Automatic);
             }});
    }

    void addRemovalFix(NameId name, const QString &cui)
    {
        const Candidate *candidate = findCandidate(name, cui);
        if (!candidate)
            return;
        m_fixes.push_back(
            {Tr::tr("Remove the name “%1” from %2").arg(m_model.getReadableName(name), getConceptName(&m_model, cui)),
             Tr::tr("Removed a name from %1").arg(cui),
             [name, id = candidate->conceptId](ModelEditor &editor) { editor.removeName(id, name); }});
    }

    /// `titlePattern` has a placeholder for the name and one for the concept.
    void addStatusFix(const QString &cui, NameStatus status, const QString &titlePattern)
    {
        m_fixes.push_back({titlePattern.arg(m_model.getReadableName(m_finding.name), getConceptName(&m_model, cui)),
                           Tr::tr("Changed the status of a name of %1").arg(cui),
                           [name = m_finding.name, id = m_model.findConcept(cui), status](ModelEditor &editor) {
                               editor.setNameStatus(id, name, status);
                           }});
    }

    void addUnlinkingFixes()
    {
        addRemovalFix(m_finding.name, m_finding.predictedCui);
        const Candidate *candidate = findCandidate(m_finding.name, m_finding.predictedCui);
        if (!candidate)
            return;
        if (m_model.getCandidates(m_finding.name).size() > 1)
            m_fixes.push_back(
                {Tr::tr("Remove the name “%1” from all concepts").arg(m_model.getReadableName(m_finding.name)),
                 Tr::tr("Removed a name from %1 and its other concepts").arg(m_finding.predictedCui),
                 [name = m_finding.name](ModelEditor &editor) { removeNameFromOtherConcepts(editor, name, noId); }});
        else if (!requiresDisambiguation(candidate->status))
            addStatusFix(m_finding.predictedCui, toAmbiguousStatus(candidate->status),
                         Tr::tr("Link “%1” to %2 only if the context fits"));
    }

    /// Makes the gold concept the only candidate of the name, so that the context is not consulted.
    void addReassignmentFix()
    {
        const ConceptId id = m_model.findConcept(m_finding.expectedCui);
        if (id == noId || m_finding.name == noId)
            return;
        PreparedName preparedName{{}, m_model.getNameFlags(m_finding.name).isUpper};
        for (const QString &word : toQString(m_model.getName(m_finding.name)).split(toQString(m_config.separator)))
            preparedName.tokens.push_back(word.toStdString());
        const Candidate *candidate = findCandidate(m_finding.name, m_finding.expectedCui);
        const NameStatus status =
            candidate && isPrimary(candidate->status) ? NameStatus::Primary : NameStatus::Automatic;
        m_fixes.push_back(
            {Tr::tr("Make %2 the only meaning of “%1”")
                 .arg(m_model.getReadableName(m_finding.name), getConceptName(&m_model, m_finding.expectedCui)),
             Tr::tr("Made %1 the only concept of a name").arg(m_finding.expectedCui),
             [id, preparedName, status](ModelEditor &editor) {
                 const NameId name = editor.addName(id, preparedName, status);
                 removeNameFromOtherConcepts(editor, name, id);
                 editor.setNameStatus(id, name, status);
             }});
        if (getNameLength() >= m_config.disambiguationLengthLimit)
            return;
        // A shorter name must fit the context even with one candidate.
        const ModelFix reassignment = m_fixes.back();
        const ModelFix limit = createSettingsFix({{"disamb_length_limit", getNameLength()}});
        m_fixes.push_back({reassignment.title + ". " + limit.title, reassignment.summary + ". " + limit.summary,
                           [reassignment, limit](ModelEditor &editor) {
                               reassignment.apply(editor);
                               limit.apply(editor);
                           }});
    }

    void addNormalizationFixes()
    {
        const QString word = m_finding.normalizedWord;
        if (m_finding.isSpellingCorrected)
            m_fixes.push_back({Tr::tr("Protect “%1” from spelling correction").arg(word),
                               Tr::tr("Protected a word from spelling correction"),
                               [word](ModelEditor &editor) { editor.protectWord(word.toStdString()); }});
        addNameFix(m_finding.phrase, m_finding.expectedCui);
        if (m_finding.isSpellingCorrected) {
            addSettingFix("spell_check_len_limit", word.size() + 1);
            addSettingFix("spell_check", false);
        } else if (!word.isEmpty()) {
            addUnlinkingFixes();
            if (isMedCatLinker(m_config.linkerOptions.linker))
                addSettingFix("min_len_normalize", word.size() + 1);
        }
    }

    void addSpuriousNameFixes()
    {
        constexpr int maxUpperCaseLimit = 6;
        addUnlinkingFixes();
        if (m_finding.name == noId || m_finding.phrase.isUpper())
            return;
        if (m_model.getNameFlags(m_finding.name).isUpper)
            addSettingFix("check_upper_case_names", true);
        if (getNameLength() < maxUpperCaseLimit)
            addSettingFix("upper_case_limit_len", getNameLength() + 1);
    }

    void addSpanFixes()
    {
        if (m_finding.expectedCui.isEmpty()) {
            addNameFix(m_finding.overlappingPhrase, m_finding.overlappingCui);
            addRemovalFix(m_finding.name, m_finding.predictedCui);
        } else {
            addNameFix(m_finding.phrase, m_finding.expectedCui);
            addRemovalFix(m_finding.overlappingName, m_finding.overlappingCui);
        }
        if (m_finding.cause == ErrorCause::Overlap)
            addSettingFix("show_nested_entities", !m_finding.expectedCui.isEmpty());
    }

    void addRuleFixes()
    {
        if (m_finding.status == LinkStatus::TooShort)
            addSettingFix("min_name_len", getNameLength());
        else if (m_finding.status == LinkStatus::ShortNotUppercase)
            addSettingFix("upper_case_limit_len", getNameLength());
        else if (m_finding.status == LinkStatus::NotUppercase)
            addSettingFix("check_upper_case_names", false);
        else if (m_finding.phrase.size() >= m_config.minLettersInName)
            addSettingFix("max_skip_tokens", m_config.maxSkippedTokens + 1);
    }

    void addFilterFixes()
    {
        const QString cui = m_finding.expectedCui;
        if (cui.isEmpty() || PackConceptFilter(m_model).isAllowed(m_model.findConcept(cui)))
            return addSettingFix("filter_before_disamb", true);
        m_fixes.push_back({Tr::tr("Let %1 pass the filter").arg(getConceptName(&m_model, cui)),
                           Tr::tr("Let %1 pass the filter").arg(cui), [cui](ModelEditor &editor) {
                               const QStringList allowedCuis = editor.getWorkingCopy().getConfig().allowedCuis;
                               QStringList excludedCuis = editor.getWorkingCopy().getConfig().excludedCuis;
                               if (excludedCuis.removeAll(cui) > 0)
                                   editor.setSetting("cuis_exclude", QJsonArray::fromStringList(excludedCuis));
                               if (!allowedCuis.isEmpty() && !allowedCuis.contains(cui))
                                   editor.setSetting("cuis", QJsonArray::fromStringList(allowedCuis) << cui);
                           }});
    }

    void addThresholdFixes()
    {
        addReassignmentFix();
        const double minScore = std::ranges::min(m_group.findings, {}, &Finding::score).score;
        const bool isProbability = hasProbabilityScores(m_config.linkerOptions.linker);
        if (minScore >= (isProbability ? 0 : -1))
            addSettingFix(isProbability ? "min_probability" : "similarity_threshold", std::floor(minScore * 100) / 100);
    }

    void addCandidateFixes()
    {
        const Candidate *gold = findCandidate(m_finding.name, m_finding.expectedCui);
        if (m_finding.cause == ErrorCause::GoldNotCandidate)
            addNameFix(m_finding.phrase, m_finding.expectedCui);
        if (gold && !isPrimary(gold->status) && m_finding.cause == ErrorCause::WrongCandidate)
            addStatusFix(m_finding.expectedCui, NameStatus::PrimaryAmbiguous, Tr::tr("Make “%1” a primary name of %2"));
        addReassignmentFix();
        addRemovalFix(m_finding.name, m_finding.predictedCui);
        if ((m_finding.cause == ErrorCause::TieAtCap || m_finding.cause == ErrorCause::SuspectTie) &&
            (m_config.primaryNameBoost > 0 || m_config.frequencyBoost > 0))
            m_fixes.push_back(createSettingsFix({{"prefer_primary_name", 0}, {"prefer_frequent_concepts", 0}}));
    }

    const Model &m_model;
    const ModelConfig &m_config;
    const PhraseGroup &m_group;
    const Finding &m_finding;
    std::vector<ModelFix> m_fixes;
};

} // namespace

ModelFix createSettingsFix(const std::vector<SettingChange> &changes)
{
    constexpr qsizetype maxValueLength = 60;
    QStringList assignments;
    for (const SettingChange &change : changes) {
        const QString value = formatSettingValue(change.value);
        assignments.append(findLinkSetting(change.key).getName() + " = " +
                           (value.size() > maxValueLength ? QString(value.left(maxValueLength) + u'…') : value));
    }
    const QString title = Tr::tr("Set %1").arg(assignments.join("; "));
    return {title, title, [changes](ModelEditor &editor) {
                for (const SettingChange &change : changes)
                    editor.setSetting(change.key, change.value);
            }};
}

std::vector<ModelFix> proposeFixes(const Model &model, const PhraseGroup &group)
{
    return FixProposer(model, group).proposeFixes();
}

} // namespace catscope

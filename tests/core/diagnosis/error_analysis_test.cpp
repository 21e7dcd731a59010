#include "core/diagnosis/fix_preview.h"
#include "core/diagnosis/type_confusability.h"
#include "core/linkers/combined/registration.h"
#include "core/linkers/type_sequence/registration.h"
#include "core/math/random.h"
#include "core/pack/pack_reader.h"
#include "core/training/linker_training.h"
#include "tests/support/core/test.h"

#include <ranges>

using namespace catscope;
using namespace catscope::test;

class ErrorAnalysisTest : public QObject {
    Q_OBJECT

    /// Each of `edits` is a setting "KEY=VALUE", a name "+CUI NAME", or "-CUI" to make a concept untrained.
    static ModelPtr editModel(const Model &base, const QStringList &edits)
    {
        ModelEditor editor(base);
        for (const QString &edit : edits) {
            const std::string cui = edit.section(' ', 0, 0).sliced(1).toStdString();
            if (edit.startsWith('+'))
                addRawName(editor, editor.addConcept(cui), edit.section(' ', 1), NameStatus::Automatic);
            else if (edit.startsWith('-'))
                editor.getMutableTraining(editor.addConcept(cui)).trainCount = 0;
            else
                editor.setSetting(parseSettingChange(edit).key, parseSettingChange(edit).value);
        }
        return editor.commit("edited");
    }

    static ModelPtr getSpacyModel()
    {
        static const ModelPtr model = editModel(*readPack(getTestDataPath("medcat/v2.zip")),
                                                {"+INFECTION infection", "+LEAD lead", "+GOUT gout"});
        return model;
    }

    static ErrorAnalysis analyzeCollection(const ModelPtr &model, const Collection &gold, int threadCount = 1)
    {
        return analyzeErrors({model, model->getConfig().linkerOptions},
                             AnnotatedSets(1, {gold.getDocumentPointers(), gold.cuis}), {}, threadCount);
    }

    /// Returns "cause:count:first phrase" for each cause.
    static QString formatCauses(const ErrorAnalysis &analysis)
    {
        QStringList causes;
        for (const CauseGroup &group : analysis.causes)
            causes << u"%1:%2:%3"_s.arg(getCauseCode(group.cause), QString::number(group.counts.getTotal()),
                                        group.phrases.front().findings.front().phrase);
        return causes.join(", ");
    }

    /// Returns documents of random `words`, with gold annotations of random `cuis` on one or two words.
    static Collection createRandomGold(const QStringList &words, const QStringList &cuis, int documentCount)
    {
        Random random(7);
        const auto drawItem = [&](const QStringList &items) {
            return items[qsizetype(random.drawIndex(items.size()))];
        };
        Collection collection;
        for (int i = 0; i < documentCount; ++i) {
            Document &document = collection.documents.emplace_back(Document{.isComplete = i % 5 != 0});
            for (int mention = 0; mention < 4; ++mention) {
                const int start = int(document.text.size());
                document.text +=
                    (drawItem(words) + (random.drawIndex(3) == 0 ? ' ' + drawItem(words) : QString())).toStdString();
                if (random.drawIndex(4) > 0)
                    document.annotations.push_back(
                        {.id = mention + 1,
                         .span = {start, int(document.text.size())},
                         .cui = drawItem(cuis),
                         .verdict = random.drawIndex(8) == 0 ? Verdict::Incorrect : Verdict::Correct});
                document.text += ' ';
            }
        }
        return collection;
    }

    static Collection createClinicalGold(int documentCount)
    {
        return createRandomGold(
            {"MS", "RA", "gout", "dvt", "heart failure", "congestive", "valve", "cold", "tummy", "("},
            {"EX001", "EX002", "EX004", "EX017", "EX021", "EX025", "NEW", "-1"}, documentCount);
    }

private slots:
    void testErrorIsAttributedAndFixed_data()
    {
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("gold"); // "MENTION=CUI", or empty.
        QTest::addColumn<QString>("expectedCauses");
        const auto addRow = [](const char *name, const QStringList &edits) -> QTestData & {
            return QTest::newRow(name) << edits;
        };
        const QString valveText = "severe MS with a valve gradient";
        addRow("unknown name", {}) << "a tummy bug" << "tummy bug=EX022" << "unknown_name:1:tummy bug";
        addRow("new concept", {}) << "a tummy bug" << "tummy bug=NEW" << "concept_not_in_model:1:tummy bug";
        addRow("spurious name", {}) << "no gout" << "" << "spurious_name:1:gout";
        addRow("spacy spelling", {}) << "an injection" << "" << "spelling_or_lemma:1:injection";
        addRow("boundary", {}) << "acute gout" << "acute gout=EX025" << "boundary:2:acute gout";
        addRow("link too long", {}) << "congestive heart failure" << "heart failure=EX017"
                                    << "boundary:2:congestive heart failure";
        addRow("spacy unknown longer name", {}) << "acute gout" << "acute gout=LEAD"
                                                << "unknown_name:1:acute gout, boundary:1:gout";
        addRow("overlap", {"+EX009 heart failure clinic"}) << "heart failure clinic" << "heart failure=EX017"
                                                           << "overlap:2:heart failure";
        addRow("nested link", {}) << "myocardial infarction" << "myocardial infarction=EX018" << "overlap:1:infarction";
        addRow("case rule", {"upper_case_limit_len=4"}) << "a dvt" << "dvt=EX021" << "case_or_length_rule:1:dvt";
        addRow("length rule", {"min_name_len=5"}) << "gout" << "gout=EX025" << "case_or_length_rule:1:gout";
        addRow("filter", {"cuis_exclude=EX025"}) << "gout" << "gout=EX025" << "filter:1:gout";
        addRow("filtered winner", {"cuis=EX003", "similarity_threshold=-1"})
            << valveText << "MS=EX003" << "filter:1:MS";
        addRow("threshold", {"similarity_threshold=2"}) << valveText << "MS=EX002" << "threshold:1:MS";
        addRow("untrained", {"-EX002", "linker=context", "similarity_threshold=1"})
            << valveText << "MS=EX002" << "untrained_concept:1:MS";
        addRow("not a candidate", {}) << "gout" << "gout=EX024" << "gold_not_a_candidate:2:gout";
        addRow("wrong candidate", {}) << valveText << "MS=EX003" << "wrong_candidate:2:MS";
        addRow("tie", {"context_vector_weights=short:10,medium:10,long:10", "linker=context"})
            << "a spinal cord relapse, MS with a valve gradient" << "MS=EX002"
            << "tie_at_cap:2:MS";
    }

    void testErrorIsAttributedAndFixed()
    {
        QFETCH(const QStringList, edits);
        QFETCH(const QString, text);
        QFETCH(const QString, gold);
        QFETCH(const QString, expectedCauses);
        const bool usesSpacy = QByteArray(QTest::currentDataTag()).startsWith("spacy");
        const ModelPtr model = editModel(usesSpacy ? *getSpacyModel() : *getTestModel(), edits);
        Collection collection{.documents = {{.text = text.toStdString()}}};
        if (!gold.isEmpty())
            collection.documents = {
                makeAnnotatedDocument("a", text, {{gold.section('=', 0, 0), gold.section('=', 1), Verdict::Correct}})};
        const ErrorAnalysis analysis = analyzeCollection(model, collection);
        QCOMPARE(formatCauses(analysis), expectedCauses);
        QVERIFY(std::ranges::any_of(proposeFixes(*model, analysis.causes[0].phrases[0]), [&](const ModelFix &fix) {
            const FixPreview preview = previewFix(analysis, fix);
            return preview.countChanges(LinkChangeKind::Fixed) > 0 && preview.countChanges(LinkChangeKind::Broken) == 0;
        }));
    }

    void testCausesSumToErrorsUnderEveryLinker()
    {
        const Collection gold = createClinicalGold(140);
        const Collection trainingSet = createClinicalGold(12);
        for (const LinkerId linker : {contextLinkerId, twoStepLinkerId, typeSequenceLinkerId, combinedLinkerId}) {
            ModelEditor editor(*getTestModel());
            editor.setSetting("linker", getLinkerName(linker));
            if (!isMedCatLinker(linker))
                trainModel(editor, {{}, AnnotatedSets(1, {trainingSet.getDocumentPointers(), {}})}, {});
            const ModelPtr model = editor.commit("trained");
            const ErrorAnalysis analysis = analyzeCollection(model, gold);
            ConfusionCounts counts{analysis.evaluation.overall.truePositives};
            for (const CauseGroup &group : analysis.causes) {
                if (!isSuspect(group.cause))
                    counts += {0, group.counts.falsePositives, group.counts.falseNegatives};
            }
            QVERIFY(analysis.causes.size() >= 5);
            QCOMPARE(counts,
                     evaluateModel(*model, model->getConfig().linkerOptions, gold.getDocumentPointers()).overall);
            QCOMPARE(counts, analysis.scores.front().counts);
            QCOMPARE(formatCauses(analyzeCollection(model, gold, 2)), formatCauses(analysis));
        }
    }

    void testIncrementalPreviewEqualsFullEvaluation()
    {
        const Collection spacyGold = createRandomGold(
            {"injection", "injections", "infections", "Infektion", "gout", "leads", "acute", "objection", "abjection"},
            {"INFECTION", "LEAD", "GOUT", "NEW"}, 30);
        for (const auto &[model, gold] :
             {std::pair(getTestModel(), createClinicalGold(30)), {getSpacyModel(), spacyGold}}) {
            const ErrorAnalysis analysis = analyzeCollection(model, gold);
            int incrementalCount = 0;
            for (const CauseGroup &cause : analysis.causes) {
                for (const PhraseGroup &group : cause.phrases | std::views::take(3)) {
                    for (const ModelFix &fix : proposeFixes(*model, group)) {
                        ModelEditor editor(*model);
                        fix.apply(editor);
                        const Model &fixedModel = editor.getWorkingCopy();
                        const FixPreview preview = previewFix(analysis, fix);
                        QVERIFY2(preview.scores.counts == evaluateModel(fixedModel,
                                                                        fixedModel.getConfig().linkerOptions,
                                                                        gold.getDocumentPointers())
                                                              .overall,
                                 qPrintable(fix.title));
                        incrementalCount += preview.relinkedDocumentCount < gold.documents.size() ? 1 : 0;
                    }
                }
            }
            QVERIFY(incrementalCount > 10);
        }
    }

    void testSettingPreviewEqualsFullEvaluation()
    {
        const Collection gold = createClinicalGold(40);
        const ErrorAnalysis analysis = analyzeCollection(getTestModel(), gold);
        for (const auto &[assignment, isIncremental] : {std::pair("similarity_threshold=1", true),
                                                        {"similarity_threshold=1.5", false},
                                                        {"context_vector_weights.medium=-5", true},
                                                        {"disamb_length_limit=5", false},
                                                        {"min_name_len=5", false}}) {
            const ModelPtr model = editModel(*getTestModel(), {assignment});
            const FixPreview preview = previewFix(analysis, createSettingsFix({parseSettingChange(assignment)}));
            QCOMPARE(preview.scores.counts,
                     evaluateModel(*model, model->getConfig().linkerOptions, gold.getDocumentPointers()).overall);
            QCOMPARE(preview.relinkedDocumentCount < gold.documents.size(), isIncremental);
        }
    }

    void testSuspectsNeedNoGold()
    {
        const auto findSuspects = [](const ModelPtr &model, const std::string &text) {
            const Document document{.text = text};
            return formatCauses(
                analyzeErrors({model, model->getConfig().linkerOptions}, {}, AnnotatedSets(1, {{&document}, {}})));
        };
        QCOMPARE(findSuspects(getSpacyModel(), "An injection, an injection, infection and lead."),
                 "spelling_correction:2:injection, short_name:1:lead");
        QCOMPARE(findSuspects(editModel(*getTestModel(), {"+A tummy bug", "+B tummy bug", "similarity_threshold=-2"}),
                              "asthma and a tummy bug"),
                 "tie:1:tummy bug");
    }

    void testFixSummaryQuotesNoDocument()
    {
        const Collection gold{
            .documents = {makeAnnotatedDocument("a", "injection, okonedo", {{"okonedo", "GOUT", Verdict::Correct}})}};
        const ErrorAnalysis analysis = analyzeCollection(getSpacyModel(), gold);
        QCOMPARE(analysis.causes.size(), 2U);
        for (const CauseGroup &cause : analysis.causes) {
            const ModelFix fix = proposeFixes(*getSpacyModel(), cause.phrases[0]).at(0);
            VERIFY_CONTAINS(fix.title, cause.phrases[0].findings[0].phrase);
            QVERIFY(!fix.summary.contains(cause.phrases[0].findings[0].phrase));
        }
    }

    void testRelaxedMatchingCountsEachLabelOnce()
    {
        Hierarchy::Builder builder;
        builder.addEdge("CHILD", "PARENT");
        builder.addEdge("GRANDCHILD", "CHILD");
        const MatchCounts counts = countMatches(
            {{{0, 5}, "A"}, {{10, 20}, "A"}, {{30, 35}, "CHILD"}, {{40, 50}, "PARENT"}, {{60, 65}, "PARENT"}},
            {{{0, 5}, "A"},
             {{2, 5}, "A"},
             {{10, 14}, "A"},
             {{15, 20}, "A"},
             {{30, 35}, "PARENT"},
             {{45, 55}, "CHILD"},
             {{60, 65}, "GRANDCHILD"}},
            builder.build());
        QVERIFY(counts == MatchCounts({{{1, 6, 4}, {2, 5, 3}, {2, 5, 3}, {4, 3, 1}, {3, 1, 0}}}));
    }

    void testClusterOrderMakesSimilarItemsAdjacent()
    {
        const std::vector similarities{1.0, 0.1, 0.9, 0.2,     0.1, 1.0, 0.2,     0.8,
                                       0.9, 0.2, 1.0, qQNaN(), 0.2, 0.8, qQNaN(), 1.0};
        QCOMPARE(orderByClusters(similarities, 4), std::vector<std::size_t>({0, 2, 1, 3}));
        QVERIFY(orderByClusters({}, 0).empty());
    }

    void testTypesThatShareNamesRankFirst()
    {
        const Model &model = *getTestModel();
        const std::vector types{model.findType("NEURO"), model.findType("JOINT"), model.findType("CARDIO")};
        const std::vector<ConfusableTypePair> pairs = rankConfusableTypes(model, types);
        QCOMPARE(pairs.size(), 3U);
        QVERIFY(pairs[0].first == types[0] && pairs[0].second == types[2]);
        QCOMPARE((QList{pairs[0].sharedNameCount, pairs[1].sharedNameCount}), (QList<qint64>{1, 0}));
    }
};

CATSCOPE_TEST(ErrorAnalysisTest)
#include "error_analysis_test.moc"

#include "core/model/added_names.h"
#include "core/model/link_settings.h"
#include "core/model/model_editor.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "tests/support/core/test.h"

#include <QJsonArray>

using namespace catscope;
using namespace catscope::test;

class LinkSettingsTest : public QObject {
    Q_OBJECT

    static ModelPtr applyAssignments(const Model &model, const QStringList &assignments)
    {
        ModelEditor editor(model);
        for (const QString &assignment : assignments) {
            const SettingChange change = parseSettingChange(assignment);
            editor.setSetting(change.key, change.value);
        }
        return editor.commit("settings");
    }

    /// Returns a valid value for `setting` that differs from the one in `config`.
    static QJsonValue createOtherValue(const LinkSetting &setting, const ModelConfig &config)
    {
        const QJsonValue value = setting.read(config);
        switch (setting.type) {
        case LinkSetting::Boolean: return !value.toBool();
        case LinkSetting::Integer: return value.toInt() + 1;
        case LinkSetting::Number: return value.toDouble() + 0.125;
        case LinkSetting::Choice: return setting.getChoices()[setting.getChoices().first() == value.toString() ? 1 : 0];
        case LinkSetting::List: return QJsonArray{"EX001"};
        case LinkSetting::WindowMap: return QJsonObject{{"short", 2}};
        }
        return {};
    }

private slots:
    void testEverySettingSurvivesVersionsAndPacks()
    {
        const Model &base = *getTestModel();
        ModelEditor editor(base);
        for (const LinkSetting &setting : getLinkSettings())
            editor.setSetting(setting.getName(), createOtherValue(setting, base.getConfig()));
        const ModelPtr changed = editor.commit("settings");
        const ModelPtr restored = ModelEditor::restoreVersion(base, {ModelEditor::serializeDelta(*changed, base)});
        const TemporaryDirectory directory;
        writePack(*restored, directory.filePath("changed.zip"));
        const ModelPtr saved = readPack(directory.filePath("changed.zip"));
        for (const LinkSetting &setting : getLinkSettings()) {
            const QJsonValue value = setting.read(changed->getConfig());
            QVERIFY2(value != setting.read(base.getConfig()), qPrintable(setting.key));
            QVERIFY2(value == setting.read(saved->getConfig()), qPrintable(setting.key));
            QCOMPARE(parseSettingValue(setting, formatSettingValue(value)), value);
        }
    }

    void testAssignmentChangesLinks()
    {
        QCOMPARE(annotateText(*getTestModel(), "gout and asthma"), QStringList({"gout=EX025", "asthma=EX023"}));
        for (const QString assignment : {"min_name_len=5", "ner.min_name_len=5", "config.components.ner.min_name_len=5",
                                         "cuis=EX023, EX001", R"(cuis_exclude=["EX025"])"})
            QCOMPARE(annotateText(*applyAssignments(*getTestModel(), {assignment}), "gout and asthma"),
                     QStringList{"asthma=EX023"});
        QCOMPARE(applyAssignments(*getTestModel(), {"context_vector_weights.short=0.7"})->getConfig().windows[0].weight,
                 0.7);
    }

    void testInvalidAssignmentIsRejected_data()
    {
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("message");
        QTest::newRow("no value") << "spell_check" << "KEY=VALUE";
        QTest::newRow("unknown key") << "name_len=3" << "not an editable setting";
        QTest::newRow("boolean") << "spell_check=maybe" << "spell_check: expected true or false";
        QTest::newRow("fraction") << "min_name_len=2.5" << "expected an integer";
        QTest::newRow("not a number") << "similarity_threshold=nan" << "expected a number";
        QTest::newRow("choice") << "linker=oracle" << "expected one of context";
        QTest::newRow("pattern") << "words_to_skip=(" << "regular expression";
        QTest::newRow("window") << "context_vector_weights.tiny=1" << "no window";
        QTest::newRow("window order") << "context_vector_sizes.short=99" << "order";
        QTest::newRow("concept") << "cuis=gout" << "no concept";
    }

    void testInvalidAssignmentIsRejected()
    {
        QFETCH(const QString, assignment);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(captureErrorMessage([&] { applyAssignments(*getTestModel(), {assignment}); }), message);
    }

    void testProtectedWordIsNotCorrected()
    {
        const ModelPtr pack = readPack(getTestDataPath("medcat/v2.zip"));
        ModelEditor editor(*pack);
        editor.addName(editor.addConcept("INFECTION"), {{"infection"}}, NameStatus::Automatic);
        const ModelPtr base = editor.commit("name");
        QCOMPARE(annotateText(*base, "Injection"), QStringList{"Injection=INFECTION"});

        ModelEditor protectingEditor(*base);
        protectingEditor.protectWord("Injection");
        const ModelPtr restored =
            ModelEditor::restoreVersion(*base, {ModelEditor::serializeDelta(*protectingEditor.commit("word"), *base)});
        QCOMPARE(listAddedNames(*restored).back().name, "injection");
        const TemporaryDirectory directory;
        writePack(*restored, directory.filePath("protected.zip"));
        for (const ModelPtr &model : {restored, readPack(directory.filePath("protected.zip"))})
            QCOMPARE(annotateText(*model, "Injection, infektion"), QStringList{"infektion=INFECTION"});
    }
};

CATSCOPE_TEST(LinkSettingsTest)
#include "link_settings_test.moc"

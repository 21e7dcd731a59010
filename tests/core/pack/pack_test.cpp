#include "core/io/zip_archive.h"
#include "core/linking/token_stream.h"
#include "core/model/model_description.h"
#include "core/pack/layout.h"
#include "core/pack/pack_config.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/serialization/pickle_json.h"
#include "tests/support/core/test.h"

#include <QJsonArray>
#include <QRandomGenerator>

using namespace catscope;
using namespace catscope::test;

class PackTest : public QObject {
    Q_OBJECT

    static QString extractTestPack(const TemporaryDirectory &directory, const QString &prefix)
    {
        const PackFiles files(getTestPackPath());
        for (const QString &member : files.listMembers())
            directory.writeFile(prefix + member, files.read(member));
        return directory.path();
    }

private slots:
    void testPickleParsesPythonOutput()
    {
        // pickle.dumps({"a": [1, -2, 2.5, None, True], "b": {"x"}, "c": (2**40,)}, protocol=2)
        const auto document = pickle::Document::parse(
            QByteArray::fromHex("80027d71002858010000006171015d7102284b014afeffffff4740040000000000004e8865580100000062"
                                "7103635f5f6275696c74696e5f5f0a"
                                "7365740a71045d71055801000000787106618571075271085801000000637109"
                                "8a0600000000000185710a752e"));
        const QJsonObject expected{
            {"a", QJsonArray{1, -2, 2.5, QJsonValue(), true}}, {"b", QJsonArray{"x"}}, {"c", QJsonArray{0x1p40}}};
        QCOMPARE(pickle::toJson(document.getRoot()), expected);
        const auto reloaded = pickle::Document::parse(document.serialize());
        QCOMPARE(pickle::toJson(reloaded.getRoot()), expected);
    }

    void testPickleDoesNotExecuteCode()
    {
        const TemporaryDirectory directory;
        const QByteArray command = "touch " + directory.filePath("ran").toUtf8();
        const auto document = pickle::Document::parse("\x80\x04"
                                                      "cos\nsystem\n\x8c" +
                                                      QByteArray(1, char(command.size())) + command + "\x85R.");
        QCOMPARE(toQString(document.getRoot().getClassName()), "os.system");
        QVERIFY(!QFile::exists(directory.filePath("ran")));
    }

    void testPickleRejectsMalformedInput_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("text") << "hello"_ba << "not a pickle";
        QTest::newRow("huge string") << "\x80\x04\x8d\xff\xff\xff\xff\xff\xff\xff\x7f"_ba << "ends too early";
        QTest::newRow("huge memo") << "\x80\x04Nr\xff\xff\xff\x7f."_ba << "out of order";
        QTest::newRow("no operands") << "\x80\x04R."_ba << "operands";
        QTest::newRow("many marks") << "\x80\x04" + QByteArray(1000, '(') << "nested";
        QTest::newRow("many values") << "\x80\x04" + QByteArray(2000000, ']') << "far more values";
        QTest::newRow("deep") << "\x80\x04N" + QByteArray(5000, '\x85') + '.' << "nested";
        QTest::newRow("cycle") << "\x80\x04]\x94h\0a."_ba << "nested";
        QTest::newRow("doubling") << "\x80\x04N" + "2\x86"_ba.repeated(60) + '.' << "exceeded the work limit";
    }

    void testPickleRejectsMalformedInput()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(captureErrorMessage([&] { pickle::toJson(pickle::Document::parse(bytes).getRoot()); }), cause);
    }

    void testTruncatedMemberIsNamedInError()
    {
        QRandomGenerator random(3);
        for (const QString &member : PackFiles(getTestPackPath()).listMembers().filter(layout::dataFile)) {
            PackFiles files(getTestPackPath());
            const QByteArray originalBytes = files.read(member);
            files.put(member, originalBytes.left(random.bounded(int(originalBytes.size()))));
            VERIFY_CONTAINS(captureErrorMessage([&] { readPack(files, {}); }), member);
        }
    }

    void testMissingMemberIsNamedInError()
    {
        for (const QString &componentDirectory :
             {layout::cdbDirectory, layout::vocabDirectory, layout::linkingDirectory}) {
            PackFiles files(getTestPackPath());
            files.remove(componentDirectory + layout::dataFile);
            VERIFY_CONTAINS(captureErrorMessage([&] { readPack(files, {}); }),
                            componentDirectory + layout::dataFile + ": is missing");
        }
    }

    void testCorruptPackIsRejectedOrLinksIdentically()
    {
        const TemporaryDirectory directory;
        const QByteArray originalBytes = readFileBytes(getTestPackPath());
        const QString text = "Echo shows severe MS. Known MS with optic neuritis.";
        QRandomGenerator random(4);
        int rejectedCount = 0;
        for (int iteration = 0; iteration < 400; ++iteration) {
            QByteArray bytes = originalBytes;
            const int offset = random.bounded(int(bytes.size()));
            bytes[offset] = char(bytes[offset] + 1 + random.bounded(255));
            ModelPtr model;
            if (const QString error = captureErrorMessage([&] {
                    model = readPack(
                        directory.writeFile("p.zip", iteration % 10 == 0 ? originalBytes.left(offset) : bytes));
                });
                !error.isEmpty()) {
                VERIFY_CONTAINS(error, "p.zip");
                ++rejectedCount;
            } else {
                QCOMPARE(model->getConfig().linkerOptions, getTestModel()->getConfig().linkerOptions);
                QCOMPARE(annotateText(*model, text), annotateText(*getTestModel(), text));
            }
        }
        QVERIFY(rejectedCount > 200);
    }

    void testZipReadsAndCopiesEmptyMembers()
    {
        const TemporaryDirectory sourceDirectory;
        const TemporaryDirectory outputDirectory;
        PackFiles files;
        files.put("empty", {});
        const ZipArchive source(writeZip(sourceDirectory, files));
        ZipWriter writer(outputDirectory.filePath("copy.zip"));
        writer.copy("copied", source, "empty");
        writer.copy("deflated", ZipArchive(getTestDataPath("empty-member.zip")), "empty");
        writer.finish();
        const ZipArchive copy(outputDirectory.filePath("copy.zip"));
        QCOMPARE(copy.getMemberNames(), (QStringList{"copied", "deflated"}));
        QCOMPARE(copy.read("copied") + copy.read("deflated"), "");
        QCOMPARE(ZipArchive(getTestDataPath("empty-member.zip")).read("empty"), "");
    }

    void testReadPackRejectsPathTraversal()
    {
        const TemporaryDirectory directory;
        for (const char *name : {"../evil", "cdb/../../evil", "/etc/evil", "C:/evil", "..\\evil"}) {
            PackFiles files(getTestPackPath());
            files.put(name, "x");
            VERIFY_CONTAINS(captureErrorMessage([&] { readPack(writeZip(directory, files)); }), "leads outside");
        }
    }

    void testReadPackRejectsZipBomb()
    {
        const TemporaryDirectory directory;
        PackFiles files(getTestPackPath());
        files.put(layout::cdbDirectory + layout::dataFile, QByteArray(40 << 20, '\0'));
        VERIFY_CONTAINS(captureErrorMessage([&] { readPack(writeZip(directory, files)); }), "beyond the limit");
    }

    void testExtractedAndNestedPacksHaveSameFingerprint()
    {
        for (const QString prefix : {"", "outer/"}) {
            const TemporaryDirectory directory;
            directory.writeFile("__MACOSX/._x", "litter");
            QCOMPARE(readPack(extractTestPack(directory, prefix))->getSource().fingerprint,
                     getTestModel()->getSource().fingerprint);
        }
    }

    void testUnsupportedComponentsAreNamedInError()
    {
        for (const auto &[member, key] : {std::pair{"general/nlp/", "provider"},
                                          {"components/ner/", "comp_name"},
                                          {"components/linking/", "comp_name"}}) {
            PackFiles files(getTestPackPath());
            const QString path = layout::configDirectory + member + layout::dataFile;
            pickle::Document config = files.readPickle(path);
            config.setDictItem(config.getRoot().getRef(), key, config.addString("exotic"));
            files.put(path, config.serialize());
            const ModelPtr model = readPack(files, {});
            const QString error = captureErrorMessage([&] { resolveLinkerOptions(model->getConfig()); });
            VERIFY_CONTAINS(error, path);
            VERIFY_CONTAINS(error, "exotic");
            QCOMPARE(buildModelDescription(*model).value("can_annotate"), false);
        }
    }

    void testWritePackPersistsAllEdits()
    {
        const TemporaryDirectory directory;
        PackFiles files(getTestPackPath());
        files.put("saved_components/addon_meta_cat.Status/model.dat", "\x01\x02 weights");
        ModelEditor editor(*readPack(writeZip(directory, files)));
        const Model &currentModel = editor.getWorkingCopy();
        const ConceptId addedConceptId = editor.addConcept("NEW1");
        editor.setConceptDetails(addedConceptId, "Écharde", "A splinter");
        addRawName(editor, addedConceptId, "wood splinter", NameStatus::Primary);
        editor.setConceptTypes(addedConceptId, {editor.addType("INJ", "Injury"), currentModel.findType("FINDING")});
        editor.removeName(currentModel.findConcept(u"EX033"_s), currentModel.findName("pyrexia"));
        editor.removeType(currentModel.findType("JOINT"), currentModel.findType("BODY"));
        editor.renameType(currentModel.findType("DRUG"), "Drug");
        editor.setLinkerOptions({twoStepLinkerId, 0.7, 9, 0.3});
        const ModelPtr editedModel = editor.commit("edited");
        writePack(*editedModel, directory.filePath("out.zip"));

        const ModelPtr savedModel = readPack(directory.filePath("out.zip"));
        QCOMPARE(annotateText(*savedModel, "A wood splinter, pyrexia and fever"),
                 (QStringList{"wood splinter=NEW1", "fever=EX033"}));
        QCOMPARE(toQString(savedModel->getDisplayName(savedModel->findConcept(u"NEW1"_s))), "Écharde");
        QCOMPARE(savedModel->getConceptTypes(savedModel->findConcept(u"NEW1"_s)).size(), 2U);
        QCOMPARE(savedModel->findType("JOINT"), noId);
        QCOMPARE(savedModel->findConcept(u"TYPE_ID:JOINT"_s), noId);
        QVERIFY(
            std::ranges::all_of(savedModel->getTypes(), [](const SemanticType &type) { return type.entryId != noId; }));
        QCOMPARE(toQString(savedModel->getTypes()[savedModel->findType("DRUG")].name), "Drug");
        QCOMPARE(savedModel->getConfig().linkerOptions, editedModel->getConfig().linkerOptions);
        QCOMPARE(savedModel->getSource().modelCard["Model ID"], editedModel->getVersion());
        QCOMPARE(savedModel->getSource().modelCard["History (from least to most recent)"].toArray().size(), 2);
        QCOMPARE(savedModel->getConfig().addOns, QStringList{"meta_cat.Status"});
        QCOMPARE(PackFiles(directory.filePath("out.zip")).read("saved_components/addon_meta_cat.Status/model.dat"),
                 "\x01\x02 weights");
        QCOMPARE(annotateText(*getTestModel(), "pyrexia"), QStringList{"pyrexia=EX033"});
    }

    void testWritePackPreservesExistingFileOnFullDisk()
    {
        NEEDS_FULL_DISK();
        const TemporaryDirectory directory;
        const QString outputPath = directory.writeFile("out.zip", "the old pack");
        for (const qint64 sizeLimit : {0, 3000, 12000}) {
            const QString error = captureErrorMessage([&] {
                const FullDiskSimulator fullDisk(sizeLimit);
                writePack(*getTestModel(), outputPath);
            });
            VERIFY_CONTAINS(error, "out.zip");
            QCOMPARE(readFileBytes(outputPath), "the old pack");
            QCOMPARE(QDir(directory.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                     QStringList{"out.zip"});
        }
    }

    void testWritePackIsAtomicWhenKilled()
    {
        const TemporaryDirectory directory;
        const QStringList arguments{"types", "-m", getTestPackPath(), "--derive", "-o", directory.filePath("out.zip")};
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(runCli(arguments).exitCode, 0);
        const qint64 microseconds = timer.nsecsElapsed() / 1000;
        for (int iteration = 0; iteration < 60; ++iteration) {
            directory.writeFile("out.zip", "the old pack");
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + "/catscope-cli", arguments);
            QThread::usleep(ulong(microseconds * iteration / 50));
            process.kill();
            process.waitForFinished();
            QVERIFY(readFileBytes(arguments.last()) == "the old pack" ||
                    readPack(arguments.last())->getConceptIdLimit() == getTestModel()->getConceptIdLimit());
        }
    }

    void testWritePackRejectsModifiedSourcePack()
    {
        const TemporaryDirectory sourceDirectory;
        const TemporaryDirectory outputDirectory;
        const ModelPtr model = readPack(extractTestPack(sourceDirectory, {}));
        sourceDirectory.writeFile("model_card.json", "{}");
        VERIFY_CONTAINS(captureErrorMessage([&] { writePack(*model, outputDirectory.filePath("out.zip")); }),
                        "has changed");
    }

    void testReadPackFollowsDirectorySymlink()
    {
#ifdef Q_OS_WIN
        QSKIP("Qt makes shortcuts there, not links");
#endif
        const TemporaryDirectory packDirectory;
        const TemporaryDirectory linkTargetDirectory;
        const QString member = "saved_components/addon_meta_cat.Status";
        linkTargetDirectory.writeFile("model.dat", "weights");
        QVERIFY(QDir(extractTestPack(packDirectory, {})).mkpath("saved_components"));
        QVERIFY(QFile::link(linkTargetDirectory.path(), packDirectory.filePath(member)));
        const ModelPtr model = readPack(packDirectory.path());
        QCOMPARE(model->getConfig().addOns, QStringList{"meta_cat.Status"});
        linkTargetDirectory.writeFile("model.dat", "Weights");
        QVERIFY(readPack(packDirectory.path())->getSource().fingerprint != model->getSource().fingerprint);
    }
};

CATSCOPE_TEST(PackTest)
#include "pack_test.moc"

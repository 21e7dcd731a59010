#include "core/model/model_editor.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/project/versions.h"
#include "tests/support/core/test.h"

#include <QDirIterator>

using namespace catscope;
using namespace catscope::test;

class ReplacedPacksTest : public QObject {
    Q_OBJECT

private slots:
    void testUnusedPacksArePrunedAndUsedOnesKept()
    {
        const TemporaryDirectory directory;
        const QString path = directory.filePath("p.zip");
        std::vector<std::unique_ptr<Project>> projects;
        for (int index = 0; index < 8; ++index) {
            ModelEditor editor(*getTestModel());
            editor.addConcept("NEW" + std::to_string(index));
            writePack(*editor.commit("Added a concept"), path);
            if (index == 0 || index == 2) {
                const ModelPtr pack = readPack(path);
                setProjectPack(*projects.emplace_back(Project::createInMemory()), *pack, pack->getVersion(), "Opened");
            }
        }
        int keptCount = 0;
        for (QDirIterator files(path + ".previous", {"p.zip"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); files.next())
            ++keptCount;
        QCOMPARE(keptCount, 4);
        QVERIFY(loadProjectModel(*projects[0])->findConcept(u"NEW0"_s) != noId);
        QVERIFY(loadProjectModel(*projects[1])->findConcept(u"NEW2"_s) != noId);
    }
};

CATSCOPE_TEST(ReplacedPacksTest)
#include "replaced_packs_test.moc"

#include "tests/support/ui/main_window_fixture.h"

#include <QRandomGenerator>

#include <iostream>

using namespace catscope;
using namespace catscope::test;

/// A child process edits in the window and logs each decision before the key press and again after it is displayed.
class KillTest : public QObject {
    Q_OBJECT

    static void editUntilKilled(const QString &projectPath)
    {
        MainWindowFixture fixture({projectPath});
        QRandomGenerator random(qEnvironmentVariable("CATSCOPE_KILL_SEED").toUInt());
        for (int step = 0; step < 100000; ++step) {
            fixture.getViewModel().openLocation({1 + random.bounded(5), {}});
            const int index = random.bounded(int(fixture.getViewModel().getAnnotations().size()));
            const int verdict = std::array{1, 2, 3, 5}.at(random.bounded(4U));
            fixture.getViewModel().selectAnnotation(index);
            const Span span = fixture.getViewModel().getCurrentAnnotation()->span;
            const std::string location =
                u"%1:%2:%3 "_s.arg(fixture.getViewModel().getId()).arg(span.start).arg(span.end).toStdString();
            std::cerr << "pressing " + location + std::to_string(verdict) + '\n';
            QTest::keyClick(&fixture.getView(), char('0' + verdict));
            std::cerr << "shown " + location +
                             std::to_string(int(fixture.getView().getSpans().at(std::size_t(index)).verdict)) + '\n';
        }
    }

private slots:
    void testDisplayedDecisionsPersistAfterKill()
    {
        if (qEnvironmentVariableIsSet("CATSCOPE_KILL_PROJECT"))
            return editUntilKilled(qEnvironmentVariable("CATSCOPE_KILL_PROJECT"));
        MainWindowFixture fixture({getTestPackPath(), getTestDocumentsPath()});
        const QString path = fixture.createProjectFile();
        fixture.getSession().project.closeProject();

        QRandomGenerator random(6);
        QMap<QByteArray, int> expected;
        int shownCount = 0;
        for (int iteration = 0; iteration < 200; ++iteration) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("CATSCOPE_KILL_PROJECT", path);
            environment.insert("CATSCOPE_KILL_SEED", QString::number(iteration));
            QProcess process;
            process.setProcessEnvironment(environment);
            process.setReadChannel(QProcess::StandardError);
            process.start(QCoreApplication::applicationFilePath(), {"kill_test"});
            QByteArray childOutput;
            while (!childOutput.contains("pressing") && process.waitForReadyRead())
                childOutput += process.readAll();
            QThread::usleep(random.bounded(40000U));
            QCOMPARE(process.state(), QProcess::Running);
            process.kill();
            process.waitForFinished();

            std::pair<QByteArray, int> pendingDecision;
            for (const QByteArray &line : (childOutput + process.readAll()).split('\n')) {
                const QByteArrayList fields = line.split(' ');
                if (fields.size() == 3 && fields[0] == "shown") {
                    QCOMPARE(fields[2].toInt(), pendingDecision.second);
                    expected[fields[1]] = fields[2].toInt();
                    ++shownCount;
                } else if (fields.size() == 3 && fields[0] == "pressing") {
                    pendingDecision = {fields[1], fields[2].toInt()};
                }
            }
            const auto project = Project::open(path);
            QCOMPARE(project->getDatabase().queryScalar("PRAGMA integrity_check"), "ok");
            QMap<QByteArray, int> stored;
            for (const DocumentSummary &summary : project->loadDocumentSummaries()) {
                for (const ReviewAnnotation &annotation : project->loadDecisions(summary.id))
                    stored[u"%1:%2:%3"_s.arg(summary.id).arg(annotation.span.start).arg(annotation.span.end).toUtf8()] =
                        int(annotation.verdict);
            }
            if (stored.value(pendingDecision.first) ==
                pendingDecision.second) // It may have been committed but not yet displayed.
                expected[pendingDecision.first] = pendingDecision.second;
            QCOMPARE(stored, expected);
        }
        QVERIFY(shownCount > 0);
    }
};

CATSCOPE_TEST(KillTest)
#include "kill_test.moc"

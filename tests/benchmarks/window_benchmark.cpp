// Measures the latency of the main window, including painting: catscope-window-benchmark PACK NOTES [NUMBER OF NOTES
// [--phrases-only]]

#include "core/pack/pack_reader.h"
#include "tests/support/ui/main_window_fixture.h"
#include "ui/model_widgets/concept_picker.h"
#include "ui/session/review_session.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSlider>
#include <QTabWidget>

#include <iostream>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace catscope;
using namespace catscope::test;

namespace {

void printResult(const QString &label, const QString &value)
{
    std::cout << label.leftJustified(58).toStdString() << value.toStdString() << '\n' << std::flush;
}

void printPercentiles(const QString &label, std::vector<double> durationsMs)
{
    std::ranges::sort(durationsMs);
    printResult(label, u"median %1 ms, 95th percentile %2 ms"_s.arg(durationsMs.at(durationsMs.size() / 2), 0, 'f', 1)
                           .arg(durationsMs[durationsMs.size() * 95 / 100], 0, 'f', 1));
}

/// Each iteration is timed from the input event to the painted frame. If `waitsForJobs` is set, it includes the
/// background jobs that `action` starts.
void measureLatency(MainWindowFixture &fixture, const QString &label, int iterationCount, bool waitsForJobs,
                    const std::function<void(int)> &action)
{
    std::vector<double> durationsMs;
    for (int iteration = 0; iteration < iterationCount; ++iteration) {
        QElapsedTimer timer;
        timer.start();
        action(iteration);
        while (waitsForJobs && !fixture.getSession().jobRunner.isIdle())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents();
        QCoreApplication::processEvents();
        durationsMs.push_back(double(timer.nsecsElapsed()) / 1e6);
        fixture.waitUntilIdle();
    }
    printPercentiles(label, std::move(durationsMs));
}

void measureJob(MainWindowFixture &fixture, const QString &label, const std::function<void()> &startJob)
{
    QElapsedTimer totalTimer;
    QElapsedTimer stallTimer;
    qint64 longestStallMs = 0;
    QTimer heartbeatTimer;
    QObject::connect(&heartbeatTimer, &QTimer::timeout,
                     [&] { longestStallMs = std::max(longestStallMs, stallTimer.restart()); });
    heartbeatTimer.start(1);
    totalTimer.start();
    stallTimer.start();
    startJob();
    do
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    while (!fixture.getSession().jobRunner.isIdle());
    printResult(label, u"%1 s, longest stall %2 ms"_s.arg(double(totalTimer.elapsed()) / 1000, 0, 'f', 2)
                           .arg(std::max(longestStallMs, stallTimer.elapsed())));
}

/// Writes `documentCount` - 1 documents that cycle through `sourcePath`, each with a unique suffix, followed by one
/// document of a million characters. Returns the file's path.
QString writeBenchmarkDocuments(const TemporaryDirectory &directory, const QString &sourcePath, int documentCount)
{
    std::vector<std::string> texts;
    readDocuments(sourcePath, {}, [&](Document &&document) { texts.push_back(std::move(document.text)); });
    QByteArray lines;
    const auto appendDocument = [&](int documentIndex, const std::string &text) {
        lines += QJsonDocument(QJsonObject{{"name", u"note-%1"_s.arg(documentIndex)},
                                           {"text", toQString(text + ' ' + std::to_string(documentIndex))}})
                     .toJson(QJsonDocument::Compact) +
                 '\n';
    };
    for (int documentIndex = 0; documentIndex < documentCount - 1; ++documentIndex)
        appendDocument(documentIndex, texts[std::size_t(documentIndex) % texts.size()]);
    std::string longText;
    for (std::size_t i = 0; longText.size() < 1000000; ++i)
        longText += texts[i % texts.size()] + ' ';
    appendDocument(documentCount - 1, longText);
    return directory.writeFile("notes.jsonl", lines);
}

void benchmarkReview(MainWindowFixture &fixture, int documentCount)
{
    QRandomGenerator random(1);
    const auto pressKey = [&](Qt::Key keyCode) { QTest::keyClick(&fixture.getView(), keyCode); };
    const auto recordVerdict = [&](int) {
        if (!fixture.getViewModel().getCurrentAnnotation() ||
            fixture.getViewModel().getCurrentAnnotation()->verdict != Verdict::Unreviewed)
            pressKey(Qt::Key_Space);
        pressKey(Qt::Key_1);
    };
    fixture.changeSettings([](ProjectSettings &settings) { settings.isOnlineLearningEnabled = false; });
    fixture.getSession().model.applyLinkerOptions({contextLinkerId});
    fixture.waitUntilIdle();
    fixture.clickButton("numbers");
    fixture.clickButton("tuning");
    fixture.getView().setFocus();
    measureLatency(fixture, "A verdict, on disk and drawn", 300, false, recordVerdict);
    measureLatency(fixture, "A change of note, with its explanation", 300, true,
                   [&](int) { fixture.getViewModel().openLocation({1 + random.bounded(documentCount - 1), {}}); });
    measureLatency(fixture, "Selecting a link", 200, false,
                   [&](int iteration) { pressKey(iteration % 2 == 0 ? Qt::Key_Right : Qt::Key_Left); });
    measureLatency(fixture, "Moving a slider, with the new links", 200, true,
                   [&](int iteration) { fixture.findObject<QSlider>("thresholdSlider")->setValue(iteration % 60); });
    fixture.getViewModel().setPreviewOptions({});

    measureLatency(fixture, "A change to or from the million-character note", 61, false,
                   [&](int iteration) { fixture.getViewModel().openLocation({documentCount - iteration % 2, {}}); });
    printResult("Spans in that note", QString::number(fixture.getViewModel().getAnnotations().size()));
    QScrollBar *scrollBar = fixture.getView().verticalScrollBar();
    measureLatency(fixture, "Scrolling it by a page", 200, false, [&](int) { pressKey(Qt::Key_PageDown); });
    measureLatency(fixture, "Scrolling it to any place", 200, false,
                   [&](int) { scrollBar->setValue(random.bounded(scrollBar->maximum())); });
    measureLatency(fixture, "A verdict in it", 200, false, recordVerdict);
    measureJob(fixture, "Accepting all that remain in it",
               [&] { fixture.findObject<QAction>("acceptRemaining")->trigger(); });
    measureLatency(fixture, "A verdict in it, once all are decided", 50, false, [&](int) {
        pressKey(Qt::Key_Right);
        pressKey(Qt::Key_2);
    });
}

/// Times `action` until `isDone` holds and the result is painted.
void measureUntil(const QString &label, const std::function<void()> &action, const std::function<bool()> &isDone)
{
    QElapsedTimer timer;
    timer.start();
    action();
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    printResult(label, u"%1 s"_s.arg(double(timer.elapsed()) / 1000, 0, 'f', 2));
}

void benchmarkPhrases(MainWindowFixture &fixture, const QString &projectPath)
{
    const auto pressKey = [](Qt::Key keyCode) { QTest::keyClick(QApplication::focusWidget(), keyCode); };
    const auto areLinesShown = [&] { return fixture.findObject<Table>("phraseLines")->getRowCount() > 0; };
    const QueueSession &queue = fixture.getSession().review->queue;
    fixture.getSession().project.closeProject();
    measureUntil(
        "Opening the project and Phrases, to the first concordance",
        [&] {
            fixture.window.getFileCommands().openPaths({projectPath});
            fixture.getSession().navigator.showWorkspace("phrases");
        },
        areLinesShown);
    measureUntil(
        "Then the queue, to its first question", [&] { fixture.getSession().review->showQueue(); },
        [&] { return queue.getQuestion().has_value(); });
    fixture.waitUntilIdle();

    // The answers follow each other without waiting for the jobs that they start.
    std::vector<double> durationsMs;
    for (int answerIndex = 0; answerIndex < 200 && queue.getQuestion(); ++answerIndex) {
        QElapsedTimer timer;
        timer.start();
        pressKey(answerIndex % 3 == 0 || queue.getQuestion()->cui.isEmpty() ? Qt::Key_2 : Qt::Key_1);
        QCoreApplication::sendPostedEvents();
        QCoreApplication::processEvents();
        durationsMs.push_back(double(timer.nsecsElapsed()) / 1e6);
        QTest::qWait(100);
    }
    printPercentiles("An answer, on disk, to the next question", durationsMs);
    fixture.waitUntilIdle();

    fixture.findObject<QTabWidget>("phraseTabs")->setCurrentIndex(0);
    fixture.waitUntilIdle();
    measureUntil("Accepting the most frequent phrase, to the next one", [&] { pressKey(Qt::Key_1); }, areLinesShown);
    fixture.waitUntilIdle();
    measureLatency(fixture, "A change of phrase, with its concordance", 40, true, [&](int) { pressKey(Qt::Key_Down); });
    fixture.triggerAction("annotateWorkspace");
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    printResult("Peak memory so far", u"%1 MiB"_s.arg(usage.ru_maxrss / 1024));
#endif
}

void benchmarkModelEditing(MainWindowFixture &fixture)
{
    const Model &model = *fixture.getSession().model.getModel();
    QRandomGenerator random(2);
    {
        ConceptPicker picker(fixture.getSession(), {}, {}, {}, &fixture.window);
        picker.show();
        QString name;
        auto *query = picker.findChild<QLineEdit *>("conceptQuery");
        measureLatency(fixture, "A keystroke in the concept search", 400, false, [&](int) {
            if (query->text() == name) {
                name = model.getReadableName(random.bounded(model.getTables().candidates.size()));
                query->setText(name.left(1));
            } else {
                query->setText(name.left(query->text().size() + 1));
            }
        });
    }
    fixture.triggerAction("conceptsWorkspace");
    measureLatency(fixture, "Sorting all concepts", 20, true, [&](int iteration) {
        fixture.findObject<Table>("conceptTable")->sortByColumn(iteration % 5, Qt::AscendingOrder);
    });
    measureLatency(fixture, "Filtering all concepts", 20, true, [&](int iteration) {
        fixture.findObject<QComboBox>("conceptType")->setCurrentIndex(iteration % 2 == 0 ? 2 : 0);
    });
    fixture.triggerAction("typesWorkspace");
    measureJob(fixture, "Deriving type vectors, and linking all notes again",
               [&] { fixture.findObject<QPushButton>("derive")->click(); });
    fixture.triggerAction("trainWorkspace");
    measureJob(fixture, "Training on the decisions", [&] { fixture.findObject<QPushButton>("train")->click(); });
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    setUpGuiTestEnvironment();
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3) {
        std::cerr << "usage: catscope-window-benchmark PACK NOTES [NUMBER OF NOTES [--phrases-only]]\n";
        return 2;
    }
    const int documentCount = std::max(2, arguments.value(3, "100000").toInt());
    MainWindowFixture fixture;
    const QString documentsPath = writeBenchmarkDocuments(fixture.directory, arguments[2], documentCount);
    const QString projectPath = fixture.createProjectFile();
    measureJob(fixture, "Opening the pack", [&] { fixture.window.getFileCommands().openPaths({arguments[1]}); });
    fixture.getSession().review->setPurpose(ProjectPurpose::Improve);
    fixture.waitUntilIdle();
    measureJob(fixture, u"Adding and linking %L1 notes"_s.arg(documentCount),
               [&] { fixture.window.getFileCommands().openPaths({documentsPath}); });
    measureLatency(fixture, "Opening the project, to its note on the screen", 5, false, [&](int) {
        fixture.getSession().project.closeProject();
        fixture.window.getFileCommands().openPaths({projectPath});
    });
    benchmarkPhrases(fixture, projectPath);
    if (arguments.contains("--phrases-only"))
        return 0;
    benchmarkReview(fixture, documentCount);
    benchmarkModelEditing(fixture);
    return 0;
}

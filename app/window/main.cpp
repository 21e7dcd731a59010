#include "core/application/application.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>
#include <QScreen>
#include <QSettings>
#include <QTimer>

int main(int argc, char *argv[])
{
    using namespace catscope;
    const QApplication application(argc, argv);
    setUpApplication();
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Links clinical text to concepts with MedCAT model packs, and shows why."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", Tr::tr("A project, a model pack, notes, or any mix of them."),
                                 "[PROJECT | PACK | DOCUMENTS...]");
    parser.process(application);

    QGuiApplication::setDesktopFileName("org.catscope.Catscope");
    applyAppearance();
    auto window = std::make_unique<MainWindow>();
    const QSize availableSize = window->screen()->availableSize();
    window->width() < availableSize.width() && window->height() < availableSize.height() ? window->show()
                                                                                         : window->showMaximized();
    QTimer::singleShot(0, window.get(), [&] {
        parser.positionalArguments().isEmpty() ? window->getFileCommands().restoreLastSession()
                                               : window->getFileCommands().openPaths(parser.positionalArguments());
    });
    const int exitCode = QApplication::exec();
    const bool shouldRestart = window->isRestartRequested();
    window.reset(); // Releases the project's lock before the restart.
    if (shouldRestart) {
        QSettings().sync();
        QProcess::startDetached(QApplication::applicationFilePath(), {});
    }
    return exitCode;
}

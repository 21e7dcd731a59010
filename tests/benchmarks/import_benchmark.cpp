// Imports documents into a new project, as the window does, for document_import.py:
// catscope-import-benchmark DOCUMENTS PROJECT

#include "core/project/document_import.h"

#include <iostream>

using namespace catscope;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        Project::create(arguments.value(2));
        std::cout << importDocuments(*Project::open(arguments.value(2)), {{arguments.value(1), {}}}).documentCount
                  << '\n';
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}

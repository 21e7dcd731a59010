#include "app/cli/annotation_input.h"

namespace catscope::cli {

void addSkipBadSpansOption(Arguments &arguments)
{
    arguments.addFlag("skip-bad-spans",
                      Tr::tr("Go on without the spans that do not match their text, after listing them."));
}

void checkSpanErrors(const Arguments &arguments, const QString &path, const QStringList &validationErrors)
{
    for (const QString &validationError : validationErrors)
        printMessage(validationError);
    if (!validationErrors.isEmpty() && !arguments.hasOption("skip-bad-spans"))
        throw Error(path,
                    Tr::tr("%Ln annotation(s) listed above cannot be used; mend the file, or add --skip-bad-spans",
                           nullptr, int(validationErrors.size())));
}

void addAnnotationOptions(Arguments &arguments)
{
    addSkipBadSpansOption(arguments);
    arguments.addReadOptions();
    arguments.addFlag("allow-new-concepts", Tr::tr("Go on even if the pack lacks most of the annotations’ concepts."));
}

void readAnnotationFiles(const Arguments &arguments, const QStringList &paths, const Model &model, AnnotatedData &data)
{
    const UnknownIdPolicy policy = arguments.hasOption("allow-new-concepts") || arguments.hasOption("meta-only")
                                       ? UnknownIdPolicy::Allow
                                       : UnknownIdPolicy::RejectMajority;
    for (const QString &path : paths) {
        const qsizetype previousErrorCount = data.getValidationErrors().size();
        try {
            data.addFile(path, model, policy, arguments.getReadOptions());
        } catch (const UnknownConceptsError &error) {
            throw Error(error.getMessage() + '\n' + Tr::tr("If these concepts are new, add --allow-new-concepts."));
        }
        checkSpanErrors(arguments, path, data.getValidationErrors().mid(previousErrorCount));
    }
    if (!arguments.hasOption("meta-only"))
        std::ranges::for_each(data.getResolutionMessages(), printMessage);
}

} // namespace catscope::cli

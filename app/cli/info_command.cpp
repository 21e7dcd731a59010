#include "app/cli/arguments.h"
#include "core/base/json.h"
#include "core/io/output_file.h"
#include "core/model/model_description.h"

namespace catscope::cli {

void runInfoCommand(Arguments &arguments)
{
    arguments.addModelOptions();
    arguments.parse();
    writeFile("-", QJsonDocument(buildModelDescription(*arguments.loadModel())).toJson());
}

} // namespace catscope::cli

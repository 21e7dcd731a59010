#include <catscope/catscope.h>
#include <iostream>

int main(int, char **argv)
{
    using catscope::api::ModelPack;
    ModelPack::load(argv[1]).train({.annotationPaths = {argv[2]}}).save("trained.zip");
    const ModelPack pack = ModelPack::load("trained.zip");
    for (const catscope::api::Entity &entity : pack.getEntities("😀 a tummy bug"))
        std::cout << entity.cui << ' ' << entity.start << ' ' << entity.end << ' ' << entity.text;
    std::cout << "; F1 " << pack.evaluate(argv[2], true).f1.value << '\n';
}

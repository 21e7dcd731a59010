catscope_add_module(review DEPENDS project training)
qt_add_resources(catscope_review review_priors PREFIX /review BASE ${PROJECT_SOURCE_DIR}/resources/review
    FILES ${PROJECT_SOURCE_DIR}/resources/review/prior_weights.tsv)

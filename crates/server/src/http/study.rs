//! The routes of the analysis board, the editor, reviews and practice.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use qiyuan_study::Retry;

use super::Site;
use super::extract::{Body, Named, Visit};
use super::guard::{Caller, Owner};
use super::routes::{Answer, Here};
use crate::hall::aside;
use crate::news::News;
use crate::study::{course, editor, practice, review, search, sheet};
use crate::wire::{
    Course, EditQuery, Edited, Evaluation, Manuscript, PuzzleQuery, PuzzleState, Refusal, RetryQuery, ReviewNews,
    ReviewQuery, SearchQuery, Sheet, Shelved, Start, Step, StepsQuery, Syllabus, WriteQuery, Written,
};

type Who = Extension<Caller>;

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/analysis/sheet", post(begin))
        .route("/api/analysis/steps", post(steps))
        .route("/api/analysis/search", post(search))
        .route("/api/analysis/write", post(write))
        .route("/api/tables/{id}/sheet", get(played))
        .route("/api/library", post(add))
        .route("/api/library/{id}", get(open).put(replace))
        .route("/api/editor", post(edit))
        .route("/api/review", post(review))
        .route("/api/review/retry", post(retry))
        .route("/api/practice", get(syllabuses).post(attempt))
        .route("/api/practice/{game}/{id}", get(puzzle))
}

async fn begin(State(site): Here, Body(start): Body<Start>) -> Answer<Sheet> {
    aside(move || sheet::of_start(&site.hall.catalogue, &start)).await.map(Json)
}

async fn played(State(site): Here, Extension(caller): Who, Visit { id, key, .. }: Visit) -> Answer<Sheet> {
    sheet::of_table(&site.hall, caller, id, key).await.map(Json)
}

async fn open(_: Owner, State(site): Here, Named(id): Named<i64>) -> Answer<Sheet> {
    let record = site.hall.library(move |library| library.record(id)).await?;
    aside(move || sheet::of_record(&site.hall.catalogue, record, Some(id))).await.map(Json)
}

async fn add(_: Owner, State(site): Here, Body(manuscript): Body<Manuscript>) -> Answer<Shelved> {
    let id = site.hall.library(|library| library.add(&sheet::checked(library.catalogue(), manuscript)?)).await?;
    Ok(Json(Shelved { id }))
}

async fn replace(_: Owner, State(site): Here, Named(id): Named<i64>, Body(sent): Body<Manuscript>) -> Answer<Shelved> {
    site.hall.library(move |library| library.replace(id, &sheet::checked(library.catalogue(), sent)?)).await?;
    Ok(Json(Shelved { id }))
}

async fn steps(State(site): Here, Body(query): Body<StepsQuery>) -> Answer<Vec<Step>> {
    aside(move || course::steps(&site.hall.catalogue, query)).await.map(Json)
}

async fn search(
    State(site): Here,
    Extension(caller): Who,
    Body(query): Body<SearchQuery>,
) -> Result<News<Evaluation>, Refusal> {
    search::begin(&site.hall, caller, query).await
}

async fn write(State(site): Here, Extension(caller): Who, Body(query): Body<WriteQuery>) -> Answer<Written> {
    let WriteQuery { record, format, language, reviewed } = query;
    let mut review = None;
    if let Some(moves) = reviewed {
        let course = Course { game: record.game.clone(), position: Some(record.start.clone()), moves };
        review = Some(review::recall(&site.hall, caller, course::board(&site.hall, course).await?).await?);
    }
    aside(move || {
        let catalogue = &site.hall.catalogue;
        Ok(Json(sheet::write(catalogue, sheet::checked(catalogue, record)?, review, &format, language)?))
    })
    .await
}

async fn edit(State(site): Here, Body(query): Body<EditQuery>) -> Answer<Edited> {
    aside(move || Ok(Json(editor::edit(&site.hall.catalogue, query)?))).await
}

async fn review(
    State(site): Here,
    Extension(caller): Who,
    Body(query): Body<ReviewQuery>,
) -> Result<News<ReviewNews>, Refusal> {
    review::begin(&site.hall, caller, query).await
}

async fn retry(State(site): Here, Extension(caller): Who, Body(query): Body<RetryQuery>) -> Answer<Retry> {
    review::retry(&site.hall, caller, query).await.map(Json)
}

async fn syllabuses(State(site): Here, Extension(caller): Who) -> Answer<Vec<Syllabus>> {
    practice::syllabuses(&site.hall, caller).await.map(Json)
}

async fn puzzle(
    State(site): Here,
    Extension(caller): Who,
    Named((game, id)): Named<(String, String)>,
) -> Answer<PuzzleState> {
    practice::begin(&site.hall, caller, game, id).await.map(Json)
}

async fn attempt(State(site): Here, Extension(caller): Who, Body(query): Body<PuzzleQuery>) -> Answer<PuzzleState> {
    practice::act(&site.hall, caller, query).await.map(Json)
}

//! Turns the result card on screen into a PNG.

use gloo::utils::{document, window};
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, Element, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement,
    SvgElement, XmlSerializer,
};

const PIXELS: u32 = 1200;

pub async fn draw() -> Result<File, JsValue> {
    let card = document().query_selector("svg.picture")?.ok_or("no card is on screen")?;
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&standalone(&card)?)));
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(PIXELS);
    canvas.set_height(PIXELS);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    let png = JsFuture::from(Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve)))).await?;

    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_blob_sequence_and_options(&Array::of1(&png), "number-baseball.png", &options)
}

/// The card as a file, with the drawings and the colours that it takes from the page.
fn standalone(card: &Element) -> Result<String, JsValue> {
    let copy: SvgElement = card.clone_node_with_deep(true)?.unchecked_into();
    if let Some(drawings) = document().query_selector(".sprite")? {
        copy.insert_adjacent_html("beforeend", &format!("<defs>{}</defs>", drawings.inner_html()))?;
    }
    let style = window().get_computed_style(card)?.ok_or("no style")?;
    for rest in copy.outer_html().split("var(").skip(1) {
        let name = rest.split([',', ')']).next().unwrap_or_default();
        copy.style().set_property(name, &style.get_property_value(name)?)?;
    }
    for side in ["width", "height"] {
        copy.set_attribute(side, &PIXELS.to_string())?;
    }
    XmlSerializer::new()?.serialize_to_string(&copy)
}

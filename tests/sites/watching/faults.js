function breakTheCart() {
    throw new Error("cart is broken");
}

Promise.reject(new Error("nobody caught this"));
breakTheCart();

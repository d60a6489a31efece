"""The shop's back office as an MCP server, for lesson 5.1. It speaks on standard input and output.

The protocol is real and the office is not: it has one record, of one parcel.
"""

from mcp.server.mcpserver import MCPServer

DESKS = {
    "track_parcel": "Show where an outgoing parcel is now.",
    "track_return": "Show where a parcel that is coming back to us is now.",
    "track_supplier_shipment": "Show where a supplier's delivery to the warehouse is now.",
    "get_delivery_proof": "Get the signature or photo taken on delivery.",
    "get_delivery_slots": "List the times at which a courier can deliver.",
    "get_customs_form": "Get the customs declaration for a parcel going abroad.",
    "get_invoice": "Get the invoice for an order.",
    "get_credit_note": "Get the credit note that cancels an invoice.",
    "get_supplier_invoice": "Get an invoice that a supplier sent to us.",
    "get_refund_status": "Show whether a refund has been paid.",
    "get_payment_status": "Show whether the payment for an order went through.",
    "get_chargeback_status": "Show how a dispute with a bank stands.",
    "get_gift_card_balance": "Show how much is left on a gift card.",
    "get_store_credit": "Show how much store credit an account holds.",
    "get_loyalty_points": "Show how many loyalty points an account has.",
    "check_voucher": "Check whether a discount code is still valid.",
    "get_price_history": "List the past prices of a product.",
    "get_competitor_price": "Show what other shops charge for a product.",
    "get_warehouse_stock": "Show how many of a product are in the warehouse.",
    "get_store_stock": "Show how many of a product are on a shop's shelves.",
    "get_restock_date": "Show when a sold-out product will be back.",
    "get_reservation": "Show the goods that are held for a customer.",
    "get_warranty_end": "Show when the warranty on a purchase ends.",
    "get_repair_status": "Show how a repair is going.",
    "get_recall_notice": "Show any safety recall of a product.",
    "get_manual": "Get a product's instruction manual.",
    "get_size_chart": "Get a product's size chart.",
    "get_spare_parts": "List the spare parts for a product.",
    "get_ticket_status": "Show how a support ticket stands.",
    "get_call_notes": "Get the notes from a phone call with a customer.",
    "get_newsletter_status": "Show which emails an account has signed up for.",
    "get_login_history": "List the recent sign-ins to an account.",
    "get_sales_report": "Get the sales figures for a period.",
    "get_tax_report": "Get the tax collected in a period.",
    "get_staff_rota": "Show who is working on a day.",
    "get_fraud_score": "Show how likely an order is to be fraudulent.",
}
RECORDS = {("track_parcel", "KX48213"): "Parcel KX48213 is at the Swindon depot, and will arrive on Friday."}


def desk(name: str):
    def answer(reference: str) -> str:
        return RECORDS.get((name, reference), f"There is no record of {reference}.")

    return answer


server = MCPServer("back-office", log_level="ERROR")
for name, description in DESKS.items():
    server.add_tool(desk(name), name=name, description=description, structured_output=False)

if __name__ == "__main__":
    server.run()

<document>
  <sentences docid="written_fb20">
    <amr id="written_fb20.1" order="1" speaker="Oksana" />
    <amr id="written_fb20.2" order="2" speaker="Oksana" />
    <amr id="written_fb20.3" order="3" speaker="Oksana" />
    <amr id="written_fb20.4" order="4" speaker="gr8dane" />
    <amr id="written_fb20.5" order="5" speaker="Oksana" />
    <amr id="written_fb20.6" order="6" speaker="gr8dane" />
    <amr id="written_fb20.7" order="7" speaker="Thaddeus" />
    <amr id="written_fb20.8" order="8" speaker="Thaddeus" />
    <amr id="written_fb20.9" order="9" speaker="Thaddeus" />
    <amr id="written_fb20.10" order="10" speaker="Oksana" />
    <amr id="written_fb20.11" order="11" speaker="gr8dane" />
    <amr id="written_fb20.12" order="12" speaker="gr8dane" />
    <amr id="written_fb20.13" order="13" speaker="Oksana" />
    <amr id="written_fb20.14" order="14" speaker="Thaddeus" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb20.1" variable="i" concept="i" />
        <mention id="written_fb20.3" variable="i" concept="i" />
        <mention id="written_fb20.4" variable="y" concept="you" />
        <mention id="written_fb20.5" variable="i" concept="i" />
        <mention id="written_fb20.6" variable="y" concept="you" />
        <mention id="written_fb20.12" variable="y" concept="you" />
        <mention id="written_fb20.13" variable="i" concept="i" />
        <mention id="written_fb20.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb20.1" variable="s" concept="somebody" />
        <mention id="written_fb20.1" variable="p" concept="person" />
        <mention id="written_fb20.2" variable="s" concept="she" />
        <mention id="written_fb20.5" variable="s" concept="she" />
        <mention id="written_fb20.6" variable="s" concept="she" />
        <mention id="written_fb20.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb20.2" variable="m" concept="monetary-quantity" />
        <mention id="written_fb20.3" variable="d" concept="debt" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb20.3" variable="r2" concept="report-01" />
        <mention id="written_fb20.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb20.3" variable="f" concept="file-01" />
        <mention id="written_fb20.4" variable="f" concept="file-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb20.5" variable="h" concept="have-rel-role-91" />
        <mention id="written_fb20.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb20.7" variable="i" concept="i" />
        <mention id="written_fb20.8" variable="i2" concept="i" />
        <mention id="written_fb20.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb20.7" variable="p" concept="person" />
        <mention id="written_fb20.8" variable="h" concept="he" />
        <mention id="written_fb20.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb20.7" variable="p2" concept="pay-off-02" />
        <mention id="written_fb20.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fb20.13" variable="p" concept="person" />
        <mention id="written_fb20.14" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

<document>
  <sentences docid="written_fg05">
    <amr id="written_fg05.1" order="1" />
    <amr id="written_fg05.2" order="2" />
    <amr id="written_fg05.3" order="3" />
    <amr id="written_fg05.4" order="4" />
    <amr id="written_fg05.5" order="5" />
    <amr id="written_fg05.6" order="6" />
    <amr id="written_fg05.7" order="7" />
    <amr id="written_fg05.8" order="8" />
    <amr id="written_fg05.9" order="9" />
    <amr id="written_fg05.10" order="10" />
    <amr id="written_fg05.11" order="11" />
    <amr id="written_fg05.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg05.1" variable="c" concept="city" />
        <implicitrole id="written_fg05.2" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <implicitrole id="written_fg05.11" parentvariable="t" parentconcept="trip-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg05.2" variable="i" concept="i" />
        <mention id="written_fg05.3" variable="i" concept="i" />
        <mention id="written_fg05.5" variable="i" concept="i" />
        <mention id="written_fg05.7" variable="i" concept="i" />
        <mention id="written_fg05.9" variable="i" concept="i" />
        <mention id="written_fg05.11" variable="i" concept="i" />
        <mention id="written_fg05.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg05.2" variable="p" concept="person" />
        <mention id="written_fg05.8" variable="s3" concept="she" />
        <mention id="written_fg05.11" variable="p" concept="person" />
        <mention id="written_fg05.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg05.2" variable="b" concept="bring-01" />
        <mention id="written_fg05.11" variable="t" concept="trip-03" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg05.2" variable="w" concept="we" />
        <mention id="written_fg05.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg05.4" variable="p" concept="person" />
        <mention id="written_fg05.8" variable="p" concept="person" />
        <mention id="written_fg05.9" variable="h" concept="he" />
        <mention id="written_fg05.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg05.5" variable="p" concept="person" />
        <mention id="written_fg05.6" variable="m" concept="man" />
        <implicitrole id="written_fg05.7" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg05.5" variable="o3" concept="one" />
        <mention id="written_fg05.7" variable="i2" concept="it" />
        <mention id="written_fg05.12" variable="t2" concept="ticket" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg05.5" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_fg05.7" parentvariable="b" parentconcept="buy-01" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

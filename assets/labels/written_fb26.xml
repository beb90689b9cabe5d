<document>
  <sentences docid="written_fb26">
    <amr id="written_fb26.1" order="1" />
    <amr id="written_fb26.2" order="2" />
    <amr id="written_fb26.3" order="3" />
    <amr id="written_fb26.4" order="4" />
    <amr id="written_fb26.5" order="5" />
    <amr id="written_fb26.6" order="6" />
    <amr id="written_fb26.7" order="7" />
    <amr id="written_fb26.8" order="8" />
    <amr id="written_fb26.9" order="9" />
    <amr id="written_fb26.10" order="10" />
    <amr id="written_fb26.11" order="11" />
    <amr id="written_fb26.12" order="12" />
    <amr id="written_fb26.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb26.1" variable="p" concept="person" />
        <implicitrole id="written_fb26.3" parentvariable="s" parentconcept="show-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb26.1" variable="m" concept="man" />
        <implicitrole id="written_fb26.2" parentvariable="a2" parentconcept="arrest-01" argument="ARG1" />
        <mention id="written_fb26.3" variable="p" concept="person" />
        <mention id="written_fb26.11" variable="h" concept="he" />
        <mention id="written_fb26.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb26.1" variable="m2" concept="monetary-quantity" />
        <mention id="written_fb26.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb26.3" variable="t" concept="truck" />
        <implicitrole id="written_fb26.3" parentvariable="a2" parentconcept="advertise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb26.4" variable="c" concept="carry-01" />
        <mention id="written_fb26.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb26.7" variable="i" concept="it" />
        <mention id="written_fb26.9" variable="t" concept="that" />
        <mention id="written_fb26.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb26.7" variable="m2" concept="money" />
        <mention id="written_fb26.7" variable="m3" concept="money" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

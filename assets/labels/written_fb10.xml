<document>
  <sentences docid="written_fb10">
    <amr id="written_fb10.1" order="1" />
    <amr id="written_fb10.2" order="2" />
    <amr id="written_fb10.3" order="3" />
    <amr id="written_fb10.4" order="4" />
    <amr id="written_fb10.5" order="5" />
    <amr id="written_fb10.6" order="6" />
    <amr id="written_fb10.7" order="7" />
    <amr id="written_fb10.8" order="8" />
    <amr id="written_fb10.9" order="9" />
    <amr id="written_fb10.10" order="10" />
    <amr id="written_fb10.11" order="11" />
    <amr id="written_fb10.12" order="12" />
    <amr id="written_fb10.13" order="13" />
    <amr id="written_fb10.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb10.1" variable="m" concept="man" />
        <mention id="written_fb10.2" variable="p" concept="person" />
        <mention id="written_fb10.3" variable="h" concept="he" />
        <mention id="written_fb10.5" variable="h" concept="he" />
        <mention id="written_fb10.11" variable="g2" concept="guy" />
        <mention id="written_fb10.12" variable="h" concept="he" />
        <mention id="written_fb10.13" variable="h2" concept="he" />
        <mention id="written_fb10.14" variable="h" concept="he" />
        <implicitrole id="written_fb10.14" parentvariable="i2" parentconcept="interview-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb10.3" variable="v" concept="victim" />
        <mention id="written_fb10.5" variable="s" concept="she" />
        <mention id="written_fb10.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb10.3" variable="p" concept="pick-out-03" />
        <mention id="written_fb10.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb10.4" variable="t" concept="test-01" />
        <mention id="written_fb10.8" variable="t" concept="test-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb10.5" variable="r" concept="recommend-01" />
        <mention id="written_fb10.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_fb10.6" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fb10.8" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb10.8" variable="s" concept="system" />
        <mention id="written_fb10.9" variable="h" concept="he" />
        <mention id="written_fb10.10" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb10.11" variable="a" concept="amr-unknown" />
        <mention id="written_fb10.12" variable="i" concept="it" />
        <implicitrole id="written_fb10.12" parentvariable="c3" parentconcept="collect-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

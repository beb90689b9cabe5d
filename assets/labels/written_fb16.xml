<document>
  <sentences docid="written_fb16">
    <amr id="written_fb16.1" order="1" />
    <amr id="written_fb16.2" order="2" />
    <amr id="written_fb16.3" order="3" />
    <amr id="written_fb16.4" order="4" />
    <amr id="written_fb16.5" order="5" />
    <amr id="written_fb16.6" order="6" />
    <amr id="written_fb16.7" order="7" />
    <amr id="written_fb16.8" order="8" />
    <amr id="written_fb16.9" order="9" />
    <amr id="written_fb16.10" order="10" />
    <amr id="written_fb16.11" order="11" />
    <amr id="written_fb16.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb16.1" variable="p" concept="person" />
        <mention id="written_fb16.11" variable="j" concept="judge" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb16.1" variable="a" concept="and" />
        <mention id="written_fb16.2" variable="t" concept="this" />
        <mention id="written_fb16.3" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb16.1" variable="j2" concept="jail" />
        <implicitrole id="written_fb16.1" parentvariable="s2" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb16.4" variable="u" concept="union" />
        <mention id="written_fb16.5" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb16.6" variable="i" concept="i" />
        <mention id="written_fb16.7" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb16.7" variable="t" concept="they" />
        <mention id="written_fb16.8" variable="c3" concept="company" />
        <mention id="written_fb16.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb16.8" variable="c2" concept="contract" />
        <mention id="written_fb16.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb16.12" variable="t" concept="temporal-quantity" />
        <mention id="written_fb16.12" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

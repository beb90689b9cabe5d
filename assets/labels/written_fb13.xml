<document>
  <sentences docid="written_fb13">
    <amr id="written_fb13.1" order="1" />
    <amr id="written_fb13.2" order="2" />
    <amr id="written_fb13.3" order="3" />
    <amr id="written_fb13.4" order="4" />
    <amr id="written_fb13.5" order="5" />
    <amr id="written_fb13.6" order="6" />
    <amr id="written_fb13.7" order="7" />
    <amr id="written_fb13.8" order="8" />
    <amr id="written_fb13.9" order="9" />
    <amr id="written_fb13.10" order="10" />
    <amr id="written_fb13.11" order="11" />
    <amr id="written_fb13.12" order="12" />
    <amr id="written_fb13.13" order="13" />
    <amr id="written_fb13.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb13.1" variable="w" concept="woman" />
        <mention id="written_fb13.2" variable="s2" concept="she" />
        <mention id="written_fb13.3" variable="s" concept="she" />
        <mention id="written_fb13.5" variable="s" concept="she" />
        <implicitrole id="written_fb13.6" parentvariable="s" parentconcept="scream-01" argument="ARG0" />
        <mention id="written_fb13.8" variable="s2" concept="she" />
        <mention id="written_fb13.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb13.1" variable="p" concept="person" />
        <mention id="written_fb13.2" variable="h" concept="he" />
        <mention id="written_fb13.3" variable="h2" concept="he" />
        <mention id="written_fb13.7" variable="c" concept="creep" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb13.1" variable="p3" concept="police" />
        <mention id="written_fb13.7" variable="t" concept="they" />
        <mention id="written_fb13.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb13.1" variable="s2" concept="show-up-02" />
        <mention id="written_fb13.7" variable="a" concept="arrive-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb13.1" variable="c2" concept="call-02" />
        <mention id="written_fb13.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb13.3" variable="o" concept="order-01" />
        <mention id="written_fb13.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb13.6" variable="n" concept="neighbor" />
        <mention id="written_fb13.7" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb13.8" variable="s" concept="sue-02" />
        <mention id="written_fb13.9" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fb13.9" variable="o" concept="obligate-01" />
        <mention id="written_fb13.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fb13.12" variable="p" concept="person" />
        <mention id="written_fb13.14" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

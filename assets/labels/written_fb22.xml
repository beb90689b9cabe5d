<document>
  <sentences docid="written_fb22">
    <amr id="written_fb22.1" order="1" />
    <amr id="written_fb22.2" order="2" />
    <amr id="written_fb22.3" order="3" />
    <amr id="written_fb22.4" order="4" />
    <amr id="written_fb22.5" order="5" />
    <amr id="written_fb22.6" order="6" />
    <amr id="written_fb22.7" order="7" />
    <amr id="written_fb22.8" order="8" />
    <amr id="written_fb22.9" order="9" />
    <amr id="written_fb22.10" order="10" />
    <amr id="written_fb22.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb22.1" variable="w" concept="waitress" />
        <implicitrole id="written_fb22.1" parentvariable="d" parentconcept="donate-01" argument="ARG2" />
        <mention id="written_fb22.2" variable="s" concept="she" />
        <mention id="written_fb22.9" variable="s2" concept="she" />
        <mention id="written_fb22.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb22.1" variable="n" concept="note" />
        <mention id="written_fb22.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb22.2" variable="w" concept="write-01" />
        <mention id="written_fb22.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fb22.4" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <mention id="written_fb22.5" variable="i" concept="i" />
        <mention id="written_fb22.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb22.5" variable="s" concept="say-01" />
        <mention id="written_fb22.6" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb22.11" variable="p" concept="pick-up-04" />
        <mention id="written_fb22.11" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

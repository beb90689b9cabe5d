<document>
  <sentences docid="written_506">
    <amr id="written_506.1" order="1" />
    <amr id="written_506.2" order="2" />
    <amr id="written_506.3" order="3" />
    <amr id="written_506.4" order="4" />
    <amr id="written_506.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_506.1" variable="r" concept="router" />
        <mention id="written_506.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_506.1" parentvariable="u" parentconcept="unplug-01" argument="ARG0" />
        <mention id="written_506.2" variable="y" concept="you" />
        <mention id="written_506.3" variable="y" concept="you" />
        <implicitrole id="written_506.4" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <mention id="written_506.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_506.4" variable="c2" concept="company" />
        <mention id="written_506.5" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

<document>
  <sentences docid="written_401">
    <amr id="written_401.1" order="1" />
    <amr id="written_401.2" order="2" />
    <amr id="written_401.3" order="3" />
    <amr id="written_401.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_401.1" variable="i" concept="i" />
        <implicitrole id="written_401.2" parentvariable="a" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_401.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_401.1" variable="k" concept="kettle" />
        <mention id="written_401.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_401.1" variable="c" concept="company" />
        <mention id="written_401.4" variable="c2" concept="company" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_401.4" variable="e" concept="email-01" />
        <implicitrole id="written_401.4" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

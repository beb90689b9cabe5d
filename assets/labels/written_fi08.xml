<document>
  <sentences docid="written_fi08">
    <amr id="written_fi08.1" order="1" />
    <amr id="written_fi08.2" order="2" />
    <amr id="written_fi08.3" order="3" />
    <amr id="written_fi08.4" order="4" />
    <amr id="written_fi08.5" order="5" />
    <amr id="written_fi08.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi08.1" variable="s2" concept="scientist" />
        <implicitrole id="written_fi08.2" parentvariable="s" parentconcept="study-01" argument="ARG0" />
        <mention id="written_fi08.3" variable="p" concept="person" />
        <mention id="written_fi08.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi08.1" variable="c2" concept="coffee" />
        <implicitrole id="written_fi08.3" parentvariable="a2" parentconcept="affect-01" argument="ARG0" />
        <mention id="written_fi08.4" variable="i" concept="it" />
        <mention id="written_fi08.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fi08.2" variable="s" concept="study-01" />
        <mention id="written_fi08.3" variable="i" concept="it" />
        <mention id="written_fi08.5" variable="r" concept="research-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

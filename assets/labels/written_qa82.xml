<document>
  <sentences docid="written_qa82">
    <amr id="written_qa82.1" order="1" />
    <amr id="written_qa82.2" order="2" />
    <amr id="written_qa82.3" order="3" />
    <amr id="written_qa82.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa82.1" variable="c" concept="committee" />
        <implicitrole id="written_qa82.2" parentvariable="r" parentconcept="reject-01" argument="ARG0" />
        <mention id="written_qa82.3" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa82.1" variable="t" concept="thing" />
        <mention id="written_qa82.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa82.1" variable="i" concept="i" />
        <mention id="written_qa82.4" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_qa82.2" variable="r" concept="reject-01" />
        <implicitrole id="written_qa82.3" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <implicitrole id="written_qa82.4" parentvariable="a" parentconcept="appeal-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

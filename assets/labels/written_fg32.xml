<document>
  <sentences docid="written_fg32">
    <amr id="written_fg32.1" order="1" />
    <amr id="written_fg32.2" order="2" />
    <amr id="written_fg32.3" order="3" />
    <amr id="written_fg32.4" order="4" />
    <amr id="written_fg32.5" order="5" />
    <amr id="written_fg32.6" order="6" />
    <amr id="written_fg32.7" order="7" />
    <amr id="written_fg32.8" order="8" />
    <amr id="written_fg32.9" order="9" />
    <amr id="written_fg32.10" order="10" />
    <amr id="written_fg32.11" order="11" />
    <amr id="written_fg32.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg32.1" variable="i" concept="i" />
        <mention id="written_fg32.3" variable="i" concept="i" />
        <mention id="written_fg32.4" variable="i" concept="i" />
        <mention id="written_fg32.7" variable="i" concept="i" />
        <mention id="written_fg32.9" variable="y" concept="you" />
        <mention id="written_fg32.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg32.1" variable="f" concept="fair" />
        <implicitrole id="written_fg32.2" parentvariable="w" parentconcept="win-01" argument="ARG2" />
        <implicitrole id="written_fg32.8" parentvariable="j" parentconcept="judge-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg32.2" variable="p" concept="person" />
        <mention id="written_fg32.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg32.4" variable="b" concept="boy" />
        <mention id="written_fg32.4" variable="m" concept="man" />
        <mention id="written_fg32.5" variable="h2" concept="he" />
        <mention id="written_fg32.6" variable="h" concept="he" />
        <mention id="written_fg32.8" variable="h" concept="he" />
        <mention id="written_fg32.9" variable="h" concept="he" />
        <mention id="written_fg32.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg32.4" variable="d" concept="dog" />
        <implicitrole id="written_fg32.5" parentvariable="h" parentconcept="hide-01" argument="ARG2" />
        <mention id="written_fg32.6" variable="a" concept="animal" />
        <mention id="written_fg32.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg32.5" variable="b" concept="biscuit" />
        <mention id="written_fg32.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg32.6" variable="a2" concept="and" />
        <mention id="written_fg32.7" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg32.9" variable="t" concept="tell-01" />
        <mention id="written_fg32.10" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

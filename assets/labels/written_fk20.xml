<document>
  <sentences docid="written_fk20">
    <amr id="written_fk20.1" order="1" />
    <amr id="written_fk20.2" order="2" />
    <amr id="written_fk20.3" order="3" />
    <amr id="written_fk20.4" order="4" />
    <amr id="written_fk20.5" order="5" />
    <amr id="written_fk20.6" order="6" />
    <amr id="written_fk20.7" order="7" />
    <amr id="written_fk20.8" order="8" />
    <amr id="written_fk20.9" order="9" />
    <amr id="written_fk20.10" order="10" />
    <amr id="written_fk20.11" order="11" />
    <amr id="written_fk20.12" order="12" />
    <amr id="written_fk20.13" order="13" />
    <amr id="written_fk20.14" order="14" />
    <amr id="written_fk20.15" order="15" />
    <amr id="written_fk20.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fk20.1" variable="w" concept="we" />
        <mention id="written_fk20.2" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fk20.1" variable="e" concept="embryo" />
        <mention id="written_fk20.3" variable="t" concept="they" />
        <implicitrole id="written_fk20.6" parentvariable="d" parentconcept="donate-01" argument="ARG1" />
        <mention id="written_fk20.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fk20.1" variable="c" concept="clinic" />
        <mention id="written_fk20.10" variable="c" concept="clinic" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fk20.3" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fk20.4" variable="i" concept="i" />
        <mention id="written_fk20.5" variable="y" concept="you" />
        <mention id="written_fk20.6" variable="y" concept="you" />
        <mention id="written_fk20.9" variable="y" concept="you" />
        <mention id="written_fk20.12" variable="s" concept="she" />
        <mention id="written_fk20.15" variable="i" concept="i" />
        <mention id="written_fk20.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fk20.3" variable="p" concept="person" />
        <mention id="written_fk20.8" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fk20.4" variable="r" concept="react-01" />
        <mention id="written_fk20.9" variable="r" concept="react-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fk20.6" variable="d" concept="donate-01" />
        <mention id="written_fk20.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fk20.9" variable="b" concept="being" />
        <mention id="written_fk20.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fk20.10" variable="y" concept="you" />
        <mention id="written_fk20.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fk20.13" variable="w" concept="we" />
        <mention id="written_fk20.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fk20.14" variable="i" concept="i" />
        <mention id="written_fk20.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fk20.14" variable="c2" concept="choose-01" />
        <mention id="written_fk20.14" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

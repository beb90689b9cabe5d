<document>
  <sentences docid="written_fu16">
    <amr id="written_fu16.1" order="1" />
    <amr id="written_fu16.2" order="2" />
    <amr id="written_fu16.3" order="3" />
    <amr id="written_fu16.4" order="4" />
    <amr id="written_fu16.5" order="5" />
    <amr id="written_fu16.6" order="6" />
    <amr id="written_fu16.7" order="7" />
    <amr id="written_fu16.8" order="8" />
    <amr id="written_fu16.9" order="9" />
    <amr id="written_fu16.10" order="10" />
    <amr id="written_fu16.11" order="11" />
    <amr id="written_fu16.12" order="12" />
    <amr id="written_fu16.13" order="13" />
    <amr id="written_fu16.14" order="14" />
    <amr id="written_fu16.15" order="15" />
    <amr id="written_fu16.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu16.3" variable="p" concept="person" />
        <mention id="written_fu16.4" variable="h2" concept="he" />
        <mention id="written_fu16.6" variable="h" concept="he" />
        <mention id="written_fu16.16" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu16.3" variable="i" concept="i" />
        <mention id="written_fu16.6" variable="i" concept="i" />
        <mention id="written_fu16.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu16.3" variable="m" concept="market" />
        <mention id="written_fu16.8" variable="c4" concept="casino" />
        <mention id="written_fu16.9" variable="m" concept="market" />
        <implicitrole id="written_fu16.14" parentvariable="r" parentconcept="reform-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu16.4" variable="m2" concept="monetary-quantity" />
        <mention id="written_fu16.6" variable="m2" concept="money" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu16.4" variable="c3" concept="company" />
        <mention id="written_fu16.4" variable="e" concept="enterprise" />
        <mention id="written_fu16.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu16.7" variable="a" concept="and" />
        <mention id="written_fu16.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu16.10" variable="c" concept="company" />
        <mention id="written_fu16.11" variable="i" concept="it" />
        <implicitrole id="written_fu16.11" parentvariable="f" parentconcept="fine-04" argument="ARG1" />
        <implicitrole id="written_fu16.12" parentvariable="s" parentconcept="sponsor-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu16.11" variable="f" concept="fine-04" />
        <mention id="written_fu16.13" variable="p" concept="punish-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu16.11" variable="c" concept="commission" />
        <implicitrole id="written_fu16.14" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_fu16.15" parentvariable="g" parentconcept="give-up-07" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu16.14" variable="p" concept="person" />
        <mention id="written_fu16.15" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

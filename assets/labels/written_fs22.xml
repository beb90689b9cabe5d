<document>
  <sentences docid="written_fs22">
    <amr id="written_fs22.1" order="1" />
    <amr id="written_fs22.2" order="2" />
    <amr id="written_fs22.3" order="3" />
    <amr id="written_fs22.4" order="4" />
    <amr id="written_fs22.5" order="5" />
    <amr id="written_fs22.6" order="6" />
    <amr id="written_fs22.7" order="7" />
    <amr id="written_fs22.8" order="8" />
    <amr id="written_fs22.9" order="9" />
    <amr id="written_fs22.10" order="10" />
    <amr id="written_fs22.11" order="11" />
    <amr id="written_fs22.12" order="12" />
    <amr id="written_fs22.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs22.1" variable="p" concept="person" />
        <mention id="written_fs22.2" variable="p" concept="person" />
        <mention id="written_fs22.3" variable="s3" concept="she" />
        <mention id="written_fs22.5" variable="s" concept="she" />
        <mention id="written_fs22.6" variable="s2" concept="she" />
        <mention id="written_fs22.11" variable="s2" concept="she" />
        <mention id="written_fs22.12" variable="s" concept="she" />
        <mention id="written_fs22.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs22.1" variable="c" concept="cyclist" />
        <mention id="written_fs22.4" variable="p" concept="person" />
        <mention id="written_fs22.7" variable="p2" concept="person" />
        <mention id="written_fs22.12" variable="h2" concept="he" />
        <mention id="written_fs22.13" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs22.1" variable="s" concept="sentence-01" />
        <mention id="written_fs22.8" variable="s2" concept="sentence-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs22.1" variable="s3" concept="send-01" />
        <implicitrole id="written_fs22.10" parentvariable="s" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs22.3" variable="d" concept="delete-01" />
        <mention id="written_fs22.13" variable="d" concept="delete-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs22.5" variable="j" concept="jury" />
        <implicitrole id="written_fs22.5" parentvariable="c5" parentconcept="convict-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs22.6" variable="s" concept="say-01" />
        <mention id="written_fs22.7" variable="r" concept="remark-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs22.7" variable="p" concept="person" />
        <mention id="written_fs22.8" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs22.8" variable="p" concept="person" />
        <mention id="written_fs22.8" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs22.11" variable="a" concept="and" />
        <mention id="written_fs22.12" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

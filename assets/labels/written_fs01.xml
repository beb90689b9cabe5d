<document>
  <sentences docid="written_fs01">
    <amr id="written_fs01.1" order="1" />
    <amr id="written_fs01.2" order="2" />
    <amr id="written_fs01.3" order="3" />
    <amr id="written_fs01.4" order="4" />
    <amr id="written_fs01.5" order="5" />
    <amr id="written_fs01.6" order="6" />
    <amr id="written_fs01.7" order="7" />
    <amr id="written_fs01.8" order="8" />
    <amr id="written_fs01.9" order="9" />
    <amr id="written_fs01.10" order="10" />
    <amr id="written_fs01.11" order="11" />
    <amr id="written_fs01.12" order="12" />
    <amr id="written_fs01.13" order="13" />
    <amr id="written_fs01.14" order="14" />
    <amr id="written_fs01.15" order="15" />
    <amr id="written_fs01.16" order="16" />
    <amr id="written_fs01.17" order="17" />
    <amr id="written_fs01.18" order="18" />
    <amr id="written_fs01.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs01.1" variable="j" concept="jury" />
        <mention id="written_fs01.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs01.1" variable="t" concept="try-02" />
        <mention id="written_fs01.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs01.1" variable="p" concept="person" />
        <implicitrole id="written_fs01.1" parentvariable="g" parentconcept="guilty-01" argument="ARG1" />
        <mention id="written_fs01.2" variable="p" concept="person" />
        <mention id="written_fs01.6" variable="h" concept="he" />
        <mention id="written_fs01.7" variable="h" concept="he" />
        <mention id="written_fs01.10" variable="h" concept="he" />
        <mention id="written_fs01.13" variable="h" concept="he" />
        <mention id="written_fs01.14" variable="h" concept="he" />
        <implicitrole id="written_fs01.16" parentvariable="p2" parentconcept="prosecute-01" argument="ARG1" />
        <mention id="written_fs01.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs01.1" variable="f" concept="find-02" />
        <mention id="written_fs01.5" variable="v" concept="verdict" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fs01.2" parentvariable="s" parentconcept="shoot-02" argument="ARG1" />
        <mention id="written_fs01.3" variable="p" concept="person" />
        <mention id="written_fs01.4" variable="h" concept="he" />
        <implicitrole id="written_fs01.8" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <implicitrole id="written_fs01.13" parentvariable="c" parentconcept="confront-01" argument="ARG1" />
        <implicitrole id="written_fs01.18" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs01.2" variable="b" concept="break-in-05" />
        <mention id="written_fs01.8" variable="s" concept="steal-01" />
        <mention id="written_fs01.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs01.3" variable="h2" concept="house" />
        <mention id="written_fs01.19" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fs01.5" variable="i" concept="i" />
        <mention id="written_fs01.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fs01.6" variable="i" concept="inside" />
        <mention id="written_fs01.6" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fs01.7" variable="d" concept="decide-01" />
        <mention id="written_fs01.7" variable="d2" concept="decide-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fs01.7" variable="e" concept="everything" />
        <mention id="written_fs01.8" variable="e" concept="everything" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fs01.12" variable="y" concept="you" />
        <mention id="written_fs01.13" variable="i" concept="i" />
        <mention id="written_fs01.13" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fs01.13" variable="c" concept="confront-01" />
        <mention id="written_fs01.14" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fs01.16" variable="p" concept="person" />
        <mention id="written_fs01.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fs01.18" variable="s2" concept="suit-01" />
        <mention id="written_fs01.18" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
